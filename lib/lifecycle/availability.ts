import type { Gate, Run } from './model';
import { firstRelease, lastRun } from './state';
import { addMinors, compareVersions } from './version';

/** Where the unbroken stretch that ends the history began; null where the last run is not part of it. */
export function heldSince({ history }: Pick<Gate, 'history'>, holds: (run: Run) => boolean): string | null {
  const follows = (run: Run, index: number) => history[index + 1]?.from === addMinors(run.to!, 1);
  const breaks = (run: Run, index: number) => !holds(run) || (index < history.length - 1 && !follows(run, index));
  return history[history.findLastIndex(breaks) + 1]?.from ?? null;
}

const isOn = (run: Run): boolean => run.default === true;

/** The start of the releases, on by default, that reach the newest release or an always-on removal. */
export const onByDefaultSince = (gate: Pick<Gate, 'history' | 'fate'>): string | null =>
  !gate.fate || gate.fate.kind === 'always-on' ? heldSince(gate, isOn) : null;

export type GateLife = Pick<Gate, 'name' | 'history' | 'removedIn' | 'fate' | 'startKnown'>;

/** When a feature works, whatever became of its gate. */
export interface Availability {
  kind: 'by-default' | 'opt-in' | 'always-off' | 'dropped' | 'by-setting' | 'unknown';
  /** When that began. Null for a feature that has only ever been opt-in, or where it is not known. */
  since: string | null;
  /** The records begin at `since`, or the gate does, and may have been put on something older. */
  orEarlier: boolean;
  /** For `by-default`: from when it cannot be turned off. */
  alwaysSince: string | null;
}

function ownAvailability(gate: GateLife): Availability {
  const last = lastRun(gate);
  const lockedSince = (on: boolean) => heldSince(gate, (run) => run.locked === true && run.default === on);
  const { stage, default: on } = gate.history[0]!;
  const mayBeOlder = !gate.startKnown || (on === true && (stage === 'ga' || stage === 'deprecated'));
  const of = (kind: Availability['kind'], since: string | null, alwaysSince: string | null = null) => ({
    kind,
    since,
    orEarlier: mayBeOlder && since === firstRelease(gate),
    alwaysSince,
  });
  switch (gate.fate?.kind) {
    case undefined: {
      if (last.default === null) return of('unknown', null);
      if (last.default) return of('by-default', onByDefaultSince(gate), lockedSince(true));
      if (last.locked) return of('always-off', lockedSince(false));
      const offSince = heldSince(gate, (run) => run.default === false);
      return of('opt-in', gate.history.some(isOn) ? offSince : null);
    }
    case 'always-on':
      return of('by-default', onByDefaultSince(gate) ?? gate.removedIn, lockedSince(true) ?? gate.removedIn);
    case 'always-off':
      return of('always-off', lockedSince(false) ?? gate.removedIn);
    case 'dropped':
      return of('dropped', gate.removedIn);
    case 'moved':
      return of('by-setting', gate.removedIn);
    default:
      return of('unknown', null);
  }
}

/** The gate, then each that it was renamed to or merged into. The last one controls the feature, or did. */
export function lineOf<T extends GateLife>(gate: T, gates: T[]): T[] {
  const line = new Set([gate]);
  for (const { fate } of line) {
    const successor = fate?.successor && gates.find(({ name }) => name === fate.successor);
    if (successor) line.add(successor);
  }
  return [...line];
}

/** Follows renames and merges. What a successor did before it took the feature over does not count. */
export const availabilityOf = (gate: GateLife, gates: GateLife[]): Availability => {
  const line = lineOf(gate, gates);
  return line.slice(0, -1).reduceRight(
    (later, earlier) => {
      const handover = earlier.removedIn!;
      const afterHandover = (release: string) => (compareVersions(release, handover) > 0 ? release : handover);
      const alwaysSince = later.alwaysSince && afterHandover(later.alwaysSince);
      const since = later.since && afterHandover(later.since);
      const onBefore = later.kind === 'by-default' && since === handover ? heldSince(earlier, isOn) : null;
      return { kind: later.kind, since: onBefore ?? since, orEarlier: false, alwaysSince };
    },
    ownAvailability(line.at(-1)!),
  );
};
