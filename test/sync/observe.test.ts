import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { mergeFacts } from '@/lib/catalog/merge';
import { NO_FACTS } from '@/lib/db/stored';
import { cellAt, stateOf } from '@/lib/lifecycle/state';
import { parseFeatureList } from '@/lib/sources/feature-list';
import { readListedGates } from '@/lib/sync/listed-gates';
import { observe, observeInTurn } from '@/lib/sync/observe';
import { releasesIn, versionsToRead } from '@/lib/sync/tags';
import { bundledCatalog } from '../support/catalog';
import { hasShared, sharedPath } from '../support/shared';
import { NEXT_MINOR } from '../support/upstream';

const alpha = { stage: 'alpha', default: false, locked: false };
const beta = { stage: 'beta', default: true, locked: false };

const gates = { Kettle: { ...alpha, kep: 7, requires: ['Stove', 'Tap'] }, Stove: alpha, Tap: alpha, ClientCup: beta };
const known = {
  observations: [{ version: '1.40.1', basis: 'binary', gates }],
  gates: Object.keys(gates).map((name) => ({ name, aliases: name === 'Stove' ? ['Hob'] : [] })),
  listed: new Map(['Kettle', 'Stove', 'Tap'].map((name) => [name, '1.40.0'])),
};
const list = (states) => new Map(Object.entries(states));

function withObservation(observation) {
  const bundle = readBundle();
  return buildCatalog({ ...bundle, ...mergeFacts(bundle, { ...NO_FACTS, observations: [observation] }) }, []);
}

describe('observing a feature list', () => {
  it('removes what the list once held, and carries what it never could', () => {
    expect(observe({ version: '1.41.0', list: list({ Kettle: beta, Stove: alpha, Later: null }) }, known)).toEqual({
      version: '1.41.0',
      basis: 'source',
      gates: {
        Kettle: { ...beta, kep: 7, requires: ['Stove'], requiresCarriedFrom: '1.40.1' },
        Stove: alpha,
        ClientCup: { ...beta, carriedFrom: '1.40.1' },
      },
    });
  });

  it('maps identifiers by alias and letter case, unless the gate itself is listed too', () => {
    const names = (states) => Object.keys(observe({ version: '1.41.0', list: list(states) }, known).gates);
    expect(names({ KETTLE: beta, Hob: beta })).toEqual(['ClientCup', 'Kettle', 'Stove']);
    expect(names({ Hob: beta, Stove: beta })).toEqual(['ClientCup', 'Hob', 'Stove']);
  });

  it('learns from each list, keeps naming the first origin, and never skips a minor', () => {
    const { records, problems } = observeInTurn(
      [
        { version: '1.41.0', list: list({ Kettle: beta, Spout: alpha }) },
        { version: '1.42.0', list: list({ Kettle: beta }) },
        { version: '1.44.0', list: list({ Kettle: beta }) },
      ],
      known,
    );
    expect(records[1].gates).toEqual({ Kettle: { ...beta, kep: 7 }, ClientCup: { ...beta, carriedFrom: '1.40.1' } });
    expect(problems).toEqual([{ file: 'kubernetes at v1.44.0', reason: expect.stringContaining('minor before') }]);
  });

  it('takes a list that stops early for one that was cut short, and reads no tag again that was seen whole', () => {
    const cut = ['1.40.1', '1.40.2'].map((version) => ({ version, list: list({ Kettle: beta, Stove: alpha }) }));
    expect(observeInTurn(cut, known)).toEqual({
      records: [],
      problems: [{ file: 'kubernetes at v1.40.2', reason: 'its list of gates is cut short before Tap' }],
    });
    const observations = [{ version: '1.40.1', basis: 'binary', gates: { ...gates, Tap: beta } }];
    expect(() => observe({ ...cut[0], version: '1.41.0' }, { ...known, observations })).toThrow('cut short');
  });

  it('leaves a gate provisional that was carried out of a provisional observation', () => {
    const provisional = { version: `${NEXT_MINOR}.0`, basis: 'provisional', gates };
    const real = observe(
      { version: provisional.version, list: list({ Kettle: beta }) },
      { ...known, observations: [provisional] },
    );
    const catalog = withObservation(real);
    const basisOf = (name) =>
      cellAt(
        catalog.gates.find((gate) => gate.name === name),
        NEXT_MINOR,
      ).basis;
    expect([basisOf('Kettle'), basisOf('ClientCup')]).toEqual(['source', 'provisional']);
  });

  it.skipIf(!hasShared).each(['1.36.1', '1.36.9'])('changes no state with the list of 1.36 as %s', (version) => {
    const text = readFileSync(sharedPath('samples/versioned_feature_list-1.36.yaml'), 'utf8');
    const before = bundledCatalog();
    const bundled = { observations: readBundle().observations, gates: before.gates, listed: readListedGates() };
    const after = withObservation(observe({ version, list: parseFeatureList(text, version) }, bundled));
    const states = (catalog) =>
      catalog.gates.map(({ name, cells, patchDifferences }) => ({
        name,
        patchDifferences,
        cells: cells.map((cell) => [cell.release, stateOf(cell), cell.basis, cell.requires]),
      }));
    expect(states(after)).toEqual(states(before));
  });
});

describe('the tags to read', () => {
  it('are the newest release of each new, supported or provisional minor', () => {
    const tags = '1.0.7 1.1.8 1.7.3 1.8.0 1.8.1 1.8.2 1.9.2 1.9.10 1.10.0 1.11.0 1.11.1-rc.0 1.12.0-alpha.1'.split(' ');
    const releases = [
      { version: '1.7', endOfLife: '2020-01-01', basis: 'binary', observed: [] },
      {
        version: '1.8',
        endOfLife: '2020-01-01',
        basis: 'provisional',
        observed: [{ version: '1.8.0', basis: 'provisional' }],
      },
      { version: '1.9', endOfLife: '2030-01-01', basis: 'binary', observed: [] },
    ];
    const tagged = releasesIn(tags.map((tag) => `abc\trefs/tags/v${tag}\n`).join(''));
    expect(versionsToRead(tagged, releases, '2026-01-01')).toEqual(['1.8.0', '1.8.2', '1.9.10', '1.10.0', '1.11.0']);
  });
});
