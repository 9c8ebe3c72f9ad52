import path from 'node:path';
import { program } from 'commander';
import { terminalText } from '@/lib/formats/terminal';
import { reasonOf } from '@/lib/sources/reading';
import { addRelease } from '@/lib/sync/add-release';

await program
  .name('npm run observe --')
  .argument('<repository>', 'a clone of kubernetes/kubernetes that has the tag')
  .argument('<tag>', 'such as v1.38.0')
  .action(async (repository: string, tag: string) => {
    try {
      const { file, kept, observation } = await addRelease(repository, tag.replace(/^v/, ''));
      const name = path.relative('.', file);
      if (kept) return console.log(`Kept ${name}, which is verified already.`);
      const carried = Object.entries(observation.gates).flatMap(([gate, { carriedFrom }]) => (carriedFrom ? gate : []));
      console.log(`Wrote ${name}: ${Object.keys(observation.gates).length} gates.`);
      console.log(`Carried forward, since the tag's files cannot show them: ${carried.join(', ') || 'none'}.`);
    } catch (error) {
      program.error(terminalText(reasonOf(error)));
    }
  })
  .parseAsync();
