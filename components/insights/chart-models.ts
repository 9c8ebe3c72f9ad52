import { groupBy } from 'es-toolkit';
import { chartColour } from '@/components/timeline/stage-colours';
import type { ChangeKind } from '@/lib/lifecycle/changes';
import {
  changeCounts,
  outcomesOf,
  waitsBySig,
  type CountedGate,
  type Wait,
  type WaitingStage,
} from '@/lib/lifecycle/insights';
import type { Release } from '@/lib/lifecycle/model';
import { columnLabel } from '@/lib/text/caveats';
import { KIND_TITLES } from '@/lib/text/release';
import { counted, sigName } from '@/lib/text/wording';
import { timelinePath } from '@/lib/timeline/filters';
import { gatePath, releasePath, withQuery } from '@/lib/urls';
import type { ChartModel } from './chart-model';

const KIND_SERIES: { kind: ChangeKind; colour: string; hollow?: boolean }[] = [
  { kind: 'removed', colour: 'var(--muted)' },
  { kind: 'locked', colour: 'var(--ga)' },
  { kind: 'unlocked', colour: 'var(--ga)', hollow: true },
  { kind: 'default-on', colour: 'var(--ink)' },
  { kind: 'default-off', colour: 'var(--ink)', hollow: true },
  { kind: 'deprecated', colour: 'var(--deprecated)' },
  { kind: 'promoted', colour: 'var(--beta)' },
  { kind: 'demoted', colour: 'var(--beta)', hollow: true },
  { kind: 'added', colour: 'var(--alpha-chart)' },
];

export const changesChart = (
  gates: CountedGate[],
  releases: Pick<Release, 'version' | 'basis'>[],
  sig: string[],
): ChartModel => ({
  title: 'Changes per release',
  subject: 'Release',
  shape: 'stacked-columns',
  series: KIND_SERIES.map(({ kind, ...look }) => ({ name: KIND_TITLES[kind], ...look })),
  rows: releases.map((release) => {
    const counts = changeCounts(gates, release);
    const datum = (kind: ChangeKind) => ({
      value: counts[kind],
      text: String(counts[kind]),
      href: `${withQuery(releasePath(release.version), { sig })}#${kind}`,
    });
    return { label: columnLabel(release), data: KIND_SERIES.map(({ kind }) => (counts[kind] ? datum(kind) : null)) };
  }),
});

export const waitsChart = (waits: Wait[], stage: WaitingStage): ChartModel => ({
  title: `Median releases spent in ${stage}, by SIG`,
  subject: 'SIG',
  shape: 'paired-bars',
  series: [
    { name: `Left ${stage}`, colour: chartColour(stage) },
    { name: `Still in ${stage}, so far`, colour: chartColour(stage), hollow: true },
  ],
  rows: waitsBySig(waits, stage).map(({ sig, left, still }) => ({
    label: sigName(sig),
    data: [left, still].map(({ gates, median }, index) =>
      median === null
        ? null
        : {
            value: median,
            text: `${counted(median, 'release')} (${counted(gates, 'gate')})`,
            href: timelinePath({ sig: [sig], ...(index === 0 ? { outcome: [`left-${stage}`] } : { stage: [stage] }) }),
          },
    ),
  })),
});

const LONGEST_WAITS = 15;
const WAIT_SERIES = (['alpha', 'beta'] as const).flatMap((stage) =>
  [false, true].map((ongoing) => ({ stage, ongoing })),
);

export const longestChart = (waits: Wait[]): ChartModel => ({
  title: 'The longest waits, in releases',
  subject: 'Gate',
  shape: 'stacked-bars',
  series: WAIT_SERIES.map(({ stage, ongoing }) => ({
    name: `${ongoing ? 'Still in' : 'Left'} ${stage}`,
    colour: chartColour(stage),
    hollow: ongoing,
  })),
  rows: waits.slice(0, LONGEST_WAITS).map(({ gate, releases, stage, ongoing }) => ({
    label: gate.name,
    data: WAIT_SERIES.map((series) =>
      series.stage === stage && series.ongoing === ongoing
        ? { value: releases, text: counted(releases, 'release'), href: gatePath(gate.name) }
        : null,
    ),
  })),
});

export const outcomesChart = (gates: CountedGate[]): ChartModel => ({
  title: 'The share that never reached GA, by SIG',
  subject: 'SIG',
  shape: 'stacked-bars',
  unit: '%',
  series: [
    { name: 'Removed before GA', colour: 'var(--muted)' },
    { name: 'Reached GA', colour: 'var(--ga)' },
  ],
  rows: Object.entries(groupBy(gates, ({ sig }) => sig))
    .map(([sig, own]) => ({ sig, ...outcomesOf(own) }))
    .filter(({ reached, never }) => reached + never > 0)
    .sort((a, b) => b.reached + b.never - a.reached - a.never)
    .map(({ sig, reached, never }) => {
      const share = (count: number, outcome: string) => {
        const value = (100 * count) / (reached + never);
        return count
          ? {
              value,
              text: `${Math.round(value)}% (${counted(count, 'gate')})`,
              href: timelinePath({ sig: [sig], outcome: [outcome] }),
            }
          : null;
      };
      return { label: `${sigName(sig)} (${reached + never})`, data: [share(never, 'never-ga'), share(reached, 'ga')] };
    }),
});
