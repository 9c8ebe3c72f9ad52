import { expect, test } from 'vitest';
import { requireComparison, requireReport } from '@/lib/queries/requests';
import { BARE_NOTE } from '@/lib/catalog/bundle';
import { actionNotesOn } from '@/lib/lifecycle/action-notes';
import { notesOfSteps } from '@/lib/lifecycle/comparison-notes';
import { linkTo } from '@/lib/lifecycle/notes';
import { concerning } from '@/lib/lifecycle/sig-notes';
import { describeReport } from '@/lib/text/release';
import { bundledIndex } from '../support/gates';

const note = (id, release, fields) => ({ ...BARE_NOTE, id, release, actionRequired: true, gist: id, ...fields });
const small = {
  gates: [{ name: 'Gate', sig: 'node' }],
  notes: [
    note('backported', '1.33', { backports: ['1.31.4'] }),
    note('labelled', '1.32', { sigs: ['node'] }),
    note('linked', '1.31', { sigs: ['apps'], links: [{ gate: 'Gate' }] }),
    note('patch', '1.31', { backports: ['1.31.2'] }),
    note('calm', '1.32', { actionRequired: false }),
    note('article', '1.32', { article: 'slug' }),
  ],
};
const ids = (notes) => notes.map(({ id }) => id);

test.each([
  ['1.31', '1.33', ['patch', 'labelled', 'backported']],
  ['1.33', '1.31', ['patch', 'labelled', 'backported']],
  ['1.31.4', '1.33', ['labelled']],
  ['1.30', '1.31.1', ['linked']],
  ['1.31.1', '1.31.3', ['patch']],
  ['1.31', '1.31', []],
])('from %s to %s one must read %j', (from, to, expected) =>
  expect(ids(actionNotesOn(small, from, to))).toEqual(expected),
);

test('operators’ notes come first, and a downgrade opens with what endangers it', () => {
  const notes = [
    note('plugin', '1.31', { audience: ['extension-author'] }),
    note('app', '1.31', { audience: ['app-developer', 'extension-author'] }),
    note('operator', '1.32', { audience: ['operator'] }),
    note('one-way', '1.32', { actionRequired: false, audience: ['operator'], downgrade: 'State is lost.' }),
  ];
  const between = (from, to) => ids(actionNotesOn({ gates: [], notes }, from, to));
  expect(between('1.30', '1.32')).toEqual(['operator', 'app', 'plugin']);
  expect(between('1.32', '1.30')).toEqual(['one-way', 'operator', 'app', 'plugin']);
  expect(between('1.31', '1.30')).toEqual(['app', 'plugin']);
});

test('a default that flips is a change of behaviour, though the gate is locked or gone by the end', () => {
  const of = (range, gate) => requireComparison(bundledIndex(), range, [], [gate]).differences[0];
  expect(of('1.28...1.33', 'SidecarContainers')).toMatchObject({ action: 'forced', flips: true });
  expect(of('1.29...1.33', 'SidecarContainers')).toMatchObject({ action: 'locked', flips: false });
  expect(of('1.28...1.37', 'SidecarContainers')).toMatchObject({ action: 'delete', flips: true });
  expect(of('1.33...1.37', 'SidecarContainers')).toMatchObject({ action: 'delete', flips: false });
});

test('a patch release does not claim its minor’s changes', () => {
  expect(describeReport(requireReport(bundledIndex(), '1.33.4', []))).toMatch(
    /^1\.33\.4 is a patch release of 1\.33\. .* A move to it from 1\.32 removes \d+ gates/,
  );
});

test('a note is a SIG’s by its labels or by its gate’s owner', () => {
  expect(ids(concerning(actionNotesOn(small, '1.30', '1.33'), ['node']))).toEqual(['linked', 'labelled']);
});

test('1.35 asks SIG Node to read two notes that have no gate', () => {
  for (const { actionNotes } of [
    requireReport(bundledIndex(), '1.35', ['node']),
    requireComparison(bundledIndex(), '1.34...1.35', ['node']),
  ])
    expect(ids(actionNotes)).toEqual(expect.arrayContaining(['pr-134298', 'pr-133779']));
});

test.each(['1.32...1.33', '1.33...1.32', '1.20...1.36'])(
  'on %s no gate with such a note has nothing to do',
  (range) => {
    const { differences, actionNotes } = requireComparison(bundledIndex(), range, []);
    const idle = differences.filter(({ action }) => action === 'moved').map(({ gate }) => gate.name);
    expect(idle.length).toBeGreaterThan(0);
    expect(idle.filter((gate) => actionNotes.some((one) => linkTo(one, gate)))).toEqual([]);
  },
);

test.each(['1.32...1.33', '1.33...1.32', '1.32.1...1.33.2'])(
  'on %s a step has the note of the newer release',
  (range) => {
    const comparison = requireComparison(bundledIndex(), range, [], ['WatchList']);
    expect(notesOfSteps(comparison.differences[0], comparison, bundledIndex())).toMatchObject([
      { release: '1.33', notes: [{ id: 'pr-131359' }] },
    ]);
  },
);
