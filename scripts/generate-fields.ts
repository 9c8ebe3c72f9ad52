import { program } from 'commander';
import { buildCatalog } from '@/lib/catalog/build';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { generateFields, type ReadRelease } from '@/lib/catalog/fields/generate';
import { writeGeneratedFields } from '@/lib/catalog/fields/rows';
import { terminalText } from '@/lib/formats/terminal';
import { cellAt } from '@/lib/lifecycle/state';
import { readApiTypes } from '@/lib/sources/api-types';
import { reasonOf } from '@/lib/sources/reading';
import { apiReleases } from '@/lib/sync/api-releases';

// The first release with strict field validation, by which the data is proved.
const FIRST_RELEASE = '1.25';

async function generate(repositories: string[]): Promise<void> {
  const gates = buildCatalog(readBundle(), []).gates.filter(({ scope }) => scope === 'kubernetes');
  const read: ReadRelease[] = [];
  for await (const { files, ...release } of apiReleases(repositories, FIRST_RELEASE)) {
    const living = new Set(gates.filter((gate) => cellAt(gate, release.release)).map(({ name }) => name));
    read.push({ ...release, ...readApiTypes(files, (name) => living.has(name)) });
  }
  const generated = generateFields(read);
  writeGeneratedFields(BUNDLE_DIR, generated);
  const counts = Object.entries(generated).map(([name, rows]) => `${rows.length} ${name}`);
  console.log(`Wrote prisma/catalog/generated: ${counts.join(', ')}.`);
}

await program
  .name('npm run fields --')
  .argument('<repository...>', 'git directories with tags: api, apiextensions-apiserver, kube-aggregator, apimachinery')
  .action((repositories: string[]) =>
    generate(repositories).catch((error) => program.error(terminalText(reasonOf(error)))),
  )
  .parseAsync();
