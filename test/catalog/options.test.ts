import { expect, test } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { assembleOptions, labelOf } from '@/lib/catalog/options/assemble';
import { readMinors } from '@/lib/catalog/options/minor-lists';
import { readOptionRows } from '@/lib/catalog/options/rows';
import { compareVersions, minorRange } from '@/lib/lifecycle/version';

const rows = readOptionRows(BUNDLE_DIR);
const { releases, options } = assembleOptions(rows);
const reached = (release, event) => compareVersions(event.release, release) <= 0;

test('the facts cover every minor from 1.17', () => {
  const minors = releases.map(({ release }) => release);
  expect(minors).toEqual(minorRange('1.17', minors.at(-1)));
});

test('no authored row contradicts a binary', () => {
  const probed = releases.flatMap(({ release, probed }) => (probed ? release : []));
  const runs = new Map(options.map((option) => [labelOf(option), option.runs]));
  const has = (row, release) =>
    runs
      .get(labelOf(row))
      .some(({ added, removed }) => (!added || reached(release, added)) && !(removed && reached(release, removed)));
  const wrong = rows.probed.flatMap((row) =>
    probed
      .filter((release) => has(row, release) !== readMinors(row.accepted).includes(release))
      .map((release) => `${labelOf(row)} in ${release}`),
  );
  expect(wrong).toEqual([]);
});
