import { describe, expect, it } from 'vitest';
import { storyOf } from '@/lib/lifecycle/kep-story';
import { backtest, firstPlansKept, tallyOf, trialsOf } from '@/lib/lifecycle/plan-chances';
import { plansIn } from '@/lib/lifecycle/plans';
import { kepJson, outlookJson, requireKep } from '@/lib/queries/keps';
import { describeKep } from '@/lib/text/plans';
import { bundledIndex, observed, smallCatalog } from '../support/gates';

const milestonesOf = (plan) => Object.entries(plan).map(([stage, release]) => ({ stage, release }));

/** Each KEP is [its gates, its status, and each revision's date and plan]. */
function catalogOf(keps) {
  const entries = Object.entries(keps).map(([number, [gates, status, revisions]]) => ({
    number: +number,
    gates,
    status,
    revisions,
  }));
  const steady = { Late: 'alpha off', Lesser: 'alpha off', Abandoned: 'alpha off', Someday: 'alpha off' };
  return smallCatalog({
    observations: [
      observed('1.30.0', { ...steady, Kettle: 'alpha off' }),
      observed('1.31.0', { ...steady, Kettle: 'alpha off' }),
      observed('1.32.0', { ...steady, Kettle: 'beta on' }),
    ],
    dates: Object.entries({ '1.30': '2024-04-17', 1.31: '2024-08-13', 1.32: '2024-12-11' }).map(([version, date]) => ({
      version,
      date,
      endOfLife: null,
      finalPatch: null,
    })),
    keps: entries.map(({ number, gates, status, revisions }) => ({
      number,
      status,
      title: 'A plan',
      sig: 'node',
      participatingSigs: [],
      path: `keps/sig-node/${number}-plan`,
      milestones: milestonesOf(Object.values(revisions).at(-1)),
      gates: gates.map((name) => ({ name, components: ['kubelet'] })),
    })),
    planRevisions: entries.flatMap(({ number, revisions }) =>
      Object.entries(revisions).map(([date, plan]) => ({
        kep: number,
        date,
        commit: date,
        milestones: milestonesOf(plan),
      })),
    ),
  });
}

describe('plans', () => {
  const catalog = catalogOf({
    1: [
      ['Kettle', 'Lesser'],
      'implementable',
      { '2024-02-01': { alpha: '1.30', beta: '1.31' }, '2024-10-01': { alpha: '1.30', beta: '1.32', ga: '1.33' } },
    ],
    2: [['Late'], 'implementable', { '2024-02-01': { beta: '1.31' } }],
    3: [['Abandoned'], 'withdrawn', { '2024-02-01': { beta: '1.33' } }],
    4: [['Someday'], 'implementable', { '2024-02-01': { beta: '1.99' } }],
    5: [['NeverCame'], 'implementable', { '2024-02-01': { alpha: '1.31' } }],
    6: [['Coming'], 'implementable', { '2024-02-01': { alpha: '1.33' } }],
  });
  const { outlooks, awaited, asOf, reader } = plansIn(catalog);

  it('give an outlook to the gates that a pursued KEP has a real step for, and no chance from a handful', () => {
    expect(asOf).toBe('2024-10-01');
    expect(Object.fromEntries(outlooks)).toEqual({
      Kettle: expect.objectContaining({ stage: 'ga', release: '1.33', missed: false, chance: null }),
      Late: expect.objectContaining({ stage: 'beta', release: '1.31', missed: true }),
    });
  });

  it('tell an alpha that never came from one that is still to come', () => {
    expect(awaited.map(({ kep, missed }) => [kep.number, missed])).toEqual([
      [5, true],
      [6, false],
    ]);
  });

  it('are judged as they stood on the day, not as they were mended later', () => {
    const trials = trialsOf(catalog, reader, 0);
    expect([tallyOf(trials, 'next'), tallyOf(trials, 'missed')]).toEqual([
      { came: 0, total: 3 },
      { came: 1, total: 3 },
    ]);
  });

  it.each([
    [1, 'Beta came in 1.32; it was first planned for 1.31. GA is planned for 1.33.'],
    [2, 'Alpha came in 1.30. Beta was last planned for 1.31. That plan was missed.'],
    [3, 'Alpha came in 1.30. The KEP is withdrawn.'],
    [5, 'Missed its plan for alpha in 1.31: no release up to 1.32 has its gate NeverCame.'],
  ])('are told for KEP %i', (number, sentence) => {
    const kep = catalog.keps.find((one) => one.number === number);
    expect(describeKep(storyOf(kep, catalog), '1.32')).toBe(sentence);
  });
});

it('backtests with no knowledge of what came later', () => {
  const trials = (read, due, came) => Array.from({ length: 20 }, () => ({ kind: 'next', read, due, came }));
  expect(backtest([...trials('1.30', '1.31', true), ...trials('1.31', '1.32', false)])).toMatchObject({
    from: '1.31',
    total: 20,
    expected: 20,
    came: 0,
    error: { chances: 1 },
  });
});

describe('the bundled plans', () => {
  const share = ({ came, total }) => came / total;

  // Counted independently from the same revisions.
  it.each([
    [63, 'fresh', 257 / 320],
    [63, 'next', 118 / 255],
    [63, 'missed', 21 / 357],
    [0, 'next', 122 / 305],
  ])('read %i days after a release, %s, came true as often as was counted before', (days, kind, expected) => {
    const trials = trialsOf(bundledIndex(), plansIn(bundledIndex()).reader, days);
    expect(Math.abs(share(tallyOf(trials, kind)) - expected)).toBeLessThan(0.04);
  });

  it('reached GA by the release first planned about half of the time', () => {
    expect(Math.abs(share(firstPlansKept(bundledIndex(), plansIn(bundledIndex()).reader)) - 66 / 137)).toBeLessThan(
      0.06,
    );
  });

  it('name the alphas that never came, and not one that came late', () => {
    const missed = plansIn(bundledIndex()).awaited.flatMap(({ kep, missed }) => (missed ? kep.number : []));
    expect(missed).toEqual(expect.arrayContaining([4438, 4872, 5679, 6035]));
    expect(missed).not.toContain(5474);
  });

  it('answer for a KEP and for a gate', () => {
    const catalog = bundledIndex();
    expect(kepJson(requireKep(catalog, 'KEP-1287'), catalog)).toMatchObject({
      gates: expect.arrayContaining(['InPlacePodVerticalScaling']),
      revisions: expect.arrayContaining([
        expect.objectContaining({ milestones: expect.objectContaining({ ga: '1.35' }) }),
      ]),
    });
    expect(() => requireKep(catalog, '999999')).toThrow('has no KEP-999999');
    const outlookOf = (name) => outlookJson(catalog.findGate(name), catalog);
    expect(outlookOf('CSIVolumeHealth')).toMatchObject({ stage: 'beta', release: '1.39', chance: expect.any(Number) });
    expect([outlookOf('SidecarContainers'), outlookOf('CPUManagerPolicyAlphaOptions')]).toEqual([null, null]);
  });
});
