import { takeRightWhile } from 'es-toolkit';
import { featureAt, isSwitchedOn, type FeatureGate, type FeatureStatus } from './feature';
import type { Gate, Release, Run } from './model';
import { addMinors, compareVersions } from './version';

/** Where the unbroken stretch that ends the history began; null where the last run is not part of it. */
export function heldSince({ history }: Pick<Gate, 'history'>, holds: (run: Run) => boolean): string | null {
  const follows = (run: Run, index: number) => history[index + 1]?.from === addMinors(run.to!, 1);
  const breaks = (run: Run, index: number) => !holds(run) || (index < history.length - 1 && !follows(run, index));
  return history[history.findLastIndex(breaks) + 1]?.from ?? null;
}

/** Of the gate alone: the start of the releases, on by default, that reach the newest one or an always-on removal. */
export const onByDefaultSince = (gate: Pick<Gate, 'history' | 'fate'>): string | null =>
  !gate.fate || gate.fate.kind === 'always-on' ? heldSince(gate, (run) => run.default === true) : null;

/** A feature's status in the newest release, and how long that has held. */
export interface Availability<G extends FeatureGate = FeatureGate> extends FeatureStatus<G> {
  /** When the outcome began. For `needs-more`, when the gate went on. Null for what has only ever been opt-in. */
  since: string | null;
  /** The records begin at `since`, or the gate does and nobody has looked whether it was put on something older. */
  orEarlier: boolean;
  alwaysSince: string | null;
}

export function availabilityOf<G extends FeatureGate & Pick<Gate, 'startKnown'>>(
  gate: G,
  { gates, releases }: { gates: G[]; releases: Pick<Release, 'version'>[] },
): Availability<G> {
  const statuses = releases.map(({ version }) => ({
    release: version,
    status: featureAt(gate, { minor: version, observed: null }, gates),
  }));
  const now = statuses.at(-1)!.status;
  const sinceWhen = (holds: (status: FeatureStatus) => boolean) =>
    takeRightWhile(statuses, ({ status }) => holds(status))[0]?.release ?? null;
  const began = sinceWhen(now.outcome === 'needs-more' ? isSwitchedOn : ({ outcome }) => outcome === now.outcome)!;
  const wasEverOn = statuses.some(({ status }) => isSwitchedOn(status));

  const first = gate.cells[0]!;
  const mayBeOlder = !gate.startKnown || (first.default === true && ['ga', 'deprecated'].includes(first.stage));
  return {
    ...now,
    since: now.outcome === 'opt-in' && !wasEverOn ? null : began,
    orEarlier: mayBeOlder && !gate.feature?.since && compareVersions(began, first.release) === 0,
    alwaysSince: sinceWhen(({ always }) => always),
  };
}
