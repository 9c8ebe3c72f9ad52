import { program } from 'commander';
import { rebuildBundle } from '@/lib/catalog/rebuild';
import { terminalText } from '@/lib/formats/terminal';
import { reasonOf } from '@/lib/sources/reading';

program
  .name('npm run catalog --')
  .argument('<upstream>', 'folder of checkouts: website, enhancements, sig-release, release-notes')
  .action((upstream: string) => {
    try {
      const { gates, notes, problems } = rebuildBundle(upstream);
      for (const { file, reason } of problems) console.warn(terminalText(`Passed over ${file}: ${reason}`));
      console.log(`Wrote prisma/catalog/generated: ${gates} gates, ${notes} notes.`);
    } catch (error) {
      program.error(terminalText(reasonOf(error)));
    }
  })
  .parse();
