import { describe, expect, test } from 'vitest';
import { mergeFacts } from '@/lib/catalog/merge';
import { bundledCatalog } from '../support/catalog';
import { observed, page, smallCatalog, state } from '../support/gates';
import { NO_FACTS } from '@/lib/db/stored';

const dates = [{ version: '1.8', date: '2020-01-01', endOfLife: null, finalPatch: null }];
const gateOf = (inputs, name = 'Widgets') =>
  smallCatalog({ dates, ...inputs }).gates.find((gate) => gate.name === name);

describe('states', () => {
  test('pages speak only before the observations, and a run does not split on basis', () => {
    const gate = gateOf({
      observations: [observed('1.10.0', { Widgets: 'beta on' }), observed('1.11.0', {})],
      pages: [
        page('Widgets', [
          ['alpha off', '1.8', '1.8'],
          ['beta on', '1.9', '1.11'],
        ]),
      ],
    });
    expect(gate.history).toEqual([
      { from: '1.8', to: '1.8', stage: 'alpha', default: false, locked: null, basis: 'docs' },
      { from: '1.9', to: '1.10', stage: 'beta', default: true, locked: false, basis: 'docs' },
    ]);
    expect(gate).toMatchObject({ removedIn: '1.11', fate: { kind: 'unknown' }, sig: 'unknown' });
  });

  test('a page whose start the first observation refutes invents no removal', () => {
    const gate = gateOf({
      observations: [observed('1.10.0', {}), observed('1.11.0', { Widgets: 'beta on' })],
      pages: [page('Widgets', [['beta on', '1.9']])],
    });
    expect(gate.history).toMatchObject([{ from: '1.11', to: null }]);
  });

  test('the newest patch speaks for a minor, whatever its basis', () => {
    const gate = gateOf({
      observations: [
        observed('1.10.10', { Widgets: 'beta off' }),
        observed('1.10.2', { Widgets: 'beta on' }, { basis: 'binary' }),
      ],
    });
    expect(gate.cells).toMatchObject([{ default: false, basis: 'source' }]);
    expect(gate.patchDifferences).toEqual([{ version: '1.10.2', state: state('beta on') }]);
    expect(gate.startKnown).toBe(false);
  });

  test('a history keeps its gaps', () => {
    const gate = gateOf({
      observations: [
        observed('1.10.5', { Widgets: 'beta on' }),
        observed('1.11.0', {}),
        observed('1.12.0', { Widgets: 'beta on' }),
      ],
    });
    expect(gate.history.map(({ from, to }) => [from, to])).toEqual([
      ['1.10', '1.10'],
      ['1.12', null],
    ]);
  });

  test('a gate that was locked off is always off', () => {
    expect(
      gateOf({ observations: [observed('1.10.0', { Widgets: 'deprecated off locked' }), observed('1.11.0', {})] }).fate
        .kind,
    ).toBe('always-off');
  });

  test('kubeadm’s help can hide a GA gate, but no other', () => {
    const row = (name, stage) => ({
      name,
      default: true,
      stages: [{ stage, from: '1.9' }],
      removedIn: null,
      description: null,
    });
    const { gates } = smallCatalog({
      dates,
      observations: [observed('1.10.0', {}, { basis: 'binary', kubeadm: {} })],
      kubeadm: [row('Hidden', 'ga'), row('Gone', 'beta')],
    });
    expect(gates.map(({ name, removedIn }) => [name, removedIn])).toEqual([
      ['kubeadm-Gone', '1.10'],
      ['kubeadm-Hidden', null],
    ]);
  });

  test('merging never weakens a basis', () => {
    const facts = (basis) => ({ ...NO_FACTS, observations: [observed('1.10.0', {}, { basis })] });
    expect(mergeFacts(facts('binary'), facts('source')).observations).toMatchObject([{ basis: 'binary' }]);
    expect(mergeFacts(facts('provisional'), facts('source')).observations).toMatchObject([{ basis: 'source' }]);
  });
});

describe('owners', () => {
  const observations = [observed('1.10.0', { Widgets: 'alpha off' })];
  const keps = [
    {
      number: 7,
      title: 'Widgets',
      sig: 'apps',
      participatingSigs: [],
      status: null,
      path: 'keps/sig-apps/7-widgets',
      milestones: [{ stage: 'ga', release: '1.10' }],
      gates: [{ name: 'Widgets', components: ['kubelet'] }],
    },
  ];

  test('come from a KEP, whose milestones stay plans', () => {
    expect(gateOf({ observations, keps })).toMatchObject({
      sig: 'apps',
      sigBasis: 'kep',
      keps: [7],
      components: ['kubelet'],
      history: [{ stage: 'alpha' }],
    });
  });

  test('a catalog row can disown a KEP and name the SIG', () => {
    const authored = {
      kepLinks: [{ gate: 'Widgets', kep: 7, unrelated: true }],
      owners: [{ gate: 'Widgets', sig: 'node', reason: 'Why.' }],
    };
    expect(gateOf({ observations, keps, authored })).toMatchObject({
      sig: 'node',
      sigBasis: 'catalog',
      keps: [],
      components: [],
    });
  });

  test('fall back on the labels of the notes, testing aside', () => {
    const note = {
      ...bundledCatalog().notes.find(({ article }) => !article),
      release: '1.10',
      sigs: ['testing', 'storage'],
      text: 'Adds the `Widgets` feature gate.',
    };
    expect(gateOf({ observations, notes: [note] })).toMatchObject({ sig: 'storage', sigBasis: 'notes' });
  });
});

describe('errata', () => {
  const observations = ['1.10.0', '1.11.0', '1.12.0'].map((version) =>
    observed(version, { Widgets: 'beta on', Newest: 'alpha off' }),
  );
  const errataOf = (widgets, seen = observations, moreDates = []) =>
    smallCatalog({
      dates: [...dates, ...moreDates],
      observations: seen,
      pages: [
        widgets,
        page('Newest', [
          ['alpha off', '1.10', '1.11'],
          ['alpha off', '1.12'],
        ]),
      ],
    })
      .errata.filter(({ gate }) => gate === 'Widgets')
      .map(({ kind, from, to }) => `${kind} ${from}-${to}`);

  test('join the releases that are wrong in the same way', () => {
    expect(
      errataOf(
        page('Widgets', [
          ['alpha off', '1.10', '1.11'],
          ['beta off', '1.12'],
        ]),
      ),
    ).toEqual(['stage 1.10-1.11', 'default 1.12-1.12']);
  });

  test('a page that merely ends is no error, unless it says that the gate was removed', () => {
    expect(errataOf(page('Widgets', [['beta on', '1.10', '1.10']]))).toEqual([]);
    expect(errataOf(page('Widgets', [['beta on', '1.10', '1.10']], { removed: true }))).toEqual([
      'existence 1.11-1.12',
    ]);
  });

  test('releases after the newest that any page knows are not judged', () => {
    expect(
      errataOf(page('Widgets', [['beta on', '1.10']]), [...observations, observed('1.13.0', { Widgets: 'ga on' })]),
    ).toEqual([]);
  });

  test('an early start is no error where an unobserved backport would explain it', () => {
    const seen = [observed('1.10.3', {}), observed('1.11.0', {}), observed('1.11.4', { Widgets: 'beta on' })];
    const early = page('Widgets', [['beta on', '1.10']]);
    expect(errataOf(early, seen)).toEqual([]);
    expect(errataOf(early, seen, [{ ...dates[0], version: '1.10', finalPatch: '1.10.3' }])).toEqual([
      'existence 1.10-1.10',
    ]);
  });

  test('an opt-out first seen in a later patch may have been backported further; a new feature was not', () => {
    const seenAs = (Widgets) => [observed('1.10.3', {}), observed('1.11.4', { Widgets })];
    expect(errataOf(page('Widgets', [['deprecated on', '1.10']]), seenAs('deprecated on'))).toEqual([]);
    expect(errataOf(page('Widgets', [['alpha off', '1.10']]), seenAs('alpha off'))).toEqual(['existence 1.10-1.10']);
  });
});
