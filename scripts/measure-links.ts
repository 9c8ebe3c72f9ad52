import path from 'node:path';
import { program } from 'commander';
import { buildCatalog } from '@/lib/catalog/build';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { readJsonLines } from '@/lib/catalog/json-lines';
import { readOfficialNotes } from '@/lib/catalog/notes/official';
import { terminalText } from '@/lib/formats/terminal';
import { stepsOf, type Step } from '@/lib/lifecycle/changes';
import type { Catalog } from '@/lib/lifecycle/model';
import { coverage, labelSchema, provisionalReleases, sampleLinks, type SampledLink } from './link-quality';

const FROM = '1.20';
const SAMPLE_SIZE = 200;
const TARGETS = { traced: 0.88, right: 0.96 };

function report(what: string, count: number, total: number, target: number): void {
  const isMet = total > 0 && count / total >= target;
  console.log(
    `${what}: ${count} of ${total} (${((100 * count) / total).toFixed(1)}%); target ${target * 100}% ${isMet ? 'met' : 'MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

function describe({ note, link }: SampledLink, { gates }: Catalog): string {
  const step = stepsOf(gates.find(({ name }) => name === link.gate)!).find(({ release }) => release === note.release);
  const happened = step ? `${step.kinds.join(', ')}${step.after ? ` (${step.after.stage})` : ''}` : 'no step';
  const words = note.text!.replace(/\s+/g, ' ');
  return terminalText(
    `${note.id} ${link.gate} made=${link.made} by ${link.reason}; ${note.release}: ${happened}; ${words}`,
  );
}

program
  .name('npm run links --')
  .argument('<upstream>', 'folder of checkouts: sig-release, release-notes')
  .option('--seed <seed>', 'draw another sample, such as one to tune on', 'second')
  .option('--untraced', 'list the steps that no note made')
  .action((upstream: string, options: { seed: string; untraced?: boolean }) => {
    const { records: notes, problems } = readOfficialNotes(upstream);
    for (const { file, reason } of problems) console.warn(terminalText(`Passed over ${file}: ${reason}`));
    if (notes.length === 0) program.error(terminalText(`${upstream} holds no release notes.`));
    const catalog = buildCatalog({ ...readBundle(), notes }, []);

    const { steps, untraced } = coverage(catalog, FROM);
    if (options.untraced)
      for (const step of untraced) console.log(`${step.release} ${step.gate}: ${step.kinds.join(', ')}`);
    const count = (isCounted: (step: Step) => boolean): [traced: number, total: number] => {
      const total = steps.filter(isCounted).length;
      return [total - untraced.filter(isCounted).length, total];
    };
    const provisional = provisionalReleases(catalog);
    report(
      `Stage changes and removals since ${FROM} with the note that made them`,
      ...count(({ release }) => !provisional.includes(release)),
      TARGETS.traced,
    );
    for (const version of provisional)
      console.log(
        `  Apart from these, in provisional ${version}: ${count(({ release }) => release === version).join(' of ')}`,
      );

    const labels = readJsonLines(path.join(BUNDLE_DIR, 'authored', 'link-labels.jsonl'), labelSchema);
    // A link can be judged only against its note's words.
    const withWords = catalog.notes.filter(({ text }) => text !== null);
    const sample = sampleLinks({ notes: withWords }, labels, options.seed, SAMPLE_SIZE);
    const unlabelled = sample.filter(({ label }) => !label);
    for (const one of unlabelled) console.log(`No label: ${describe(one, catalog)}`);
    for (const { label } of sample)
      if (label && !label.right) console.log(`Wrong: ${label.note} ${label.gate}: ${label.why}`);
    const right = sample.filter(({ label }) => label?.right);
    report('Right links in the model-labelled sample', right.length, sample.length, TARGETS.right);
    const rightMade = right.filter(({ link }) => link.made).length;
    console.log(`  ${rightMade} marked as making a change, ${right.length - rightMade} other mentions`);
    if (unlabelled.length > 0) {
      console.log(
        `${unlabelled.length} sampled links have no label and count as wrong. Label them in link-labels.jsonl.`,
      );
      process.exitCode = 1;
    }
  })
  .parse();
