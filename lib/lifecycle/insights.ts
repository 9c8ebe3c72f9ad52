import { countBy, groupBy, median } from 'es-toolkit';
import { CHANGE_KINDS, stepsOf, type ChangeKind } from './changes';
import type { Gate, Release, Stage } from './model';
import { lastRun } from './state';

export type WaitingStage = 'alpha' | 'beta';

/** The releases that one gate spent in a stage. */
export interface Wait {
  gate: Pick<Gate, 'name' | 'sig'>;
  stage: WaitingStage;
  releases: number;
  /** Still there in the newest release, so the count is a lower bound. */
  ongoing: boolean;
}

export function waitsOf(gates: Gate[]): Wait[] {
  return gates
    .flatMap((gate) =>
      (['alpha', 'beta'] as const).map((stage) => ({
        gate: { name: gate.name, sig: gate.sig },
        stage,
        releases: gate.cells.filter((cell) => cell.stage === stage).length,
        ongoing: gate.removedIn === null && lastRun(gate).stage === stage,
      })),
    )
    .filter(({ releases }) => releases > 0)
    .sort((a, b) => b.releases - a.releases);
}

/** The gates still in alpha or beta, by the releases spent in the two together; longest first. */
export function longestBeforeGa(gates: Gate[]): { gate: Gate; releases: number }[] {
  const early = ({ stage }: { stage: Stage }) => stage === 'alpha' || stage === 'beta';
  return gates
    .filter((gate) => gate.removedIn === null && early(lastRun(gate)))
    .map((gate) => ({ gate, releases: gate.cells.filter(early).length }))
    .sort((a, b) => b.releases - a.releases);
}

const summarise = (waits: Wait[]) => ({
  gates: waits.length,
  median: waits.length > 0 ? median(waits.map(({ releases }) => releases)) : null,
});

/** Finished and ongoing waits are kept apart: mixing them would make a stage look shorter than it is. */
export function waitsBySig(waits: Wait[], stage: WaitingStage) {
  const inStage = waits.filter((wait) => wait.stage === stage);
  return Object.entries(groupBy(inStage, ({ gate }) => gate.sig))
    .map(([sig, own]) => ({
      sig,
      left: summarise(own.filter(({ ongoing }) => !ongoing)),
      still: summarise(own.filter(({ ongoing }) => ongoing)),
    }))
    .sort((a, b) => b.left.gates + b.still.gates - a.left.gates - a.still.gates);
}

/** As much of a gate as is counted, and little enough to send to a browser. */
export const countedOf = (gate: Gate) => ({
  sig: gate.sig,
  outcome: outcomeOf(gate),
  steps: stepsOf(gate).map(({ release, kinds }) => ({ release, kinds })),
});
export type CountedGate = ReturnType<typeof countedOf>;

/** Of the gates whose way has ended, at GA or by removal, how many never got there. */
export const outcomesOf = (gates: CountedGate[]): { reached: number; never: number } => ({
  reached: gates.filter(({ outcome }) => outcome === 'ga').length,
  never: gates.filter(({ outcome }) => outcome === 'never-ga').length,
});

export function changeCounts(gates: CountedGate[], release: Pick<Release, 'version'>): Record<ChangeKind, number> {
  const kinds = gates
    .flatMap(({ steps }) => steps)
    .flatMap((step) => (step.release === release.version ? step.kinds : []));
  const counts = CHANGE_KINDS.map((kind) => [kind, kinds.filter((other) => other === kind).length]);
  return Object.fromEntries(counts) as Record<ChangeKind, number>;
}

/** How many gates are in each stage now, and how many are gone. */
export const standingCounts = (gates: Gate[]): Partial<Record<Stage | 'removed', number>> =>
  countBy(gates, (gate) => (gate.removedIn ? 'removed' : lastRun(gate).stage));

/** Null for a gate that is still on its way, or that began as GA or deprecated and so never had one to go. */
export function outcomeOf({ history, removedIn }: Pick<Gate, 'history' | 'removedIn'>): 'ga' | 'never-ga' | null {
  if (history[0]!.stage !== 'alpha' && history[0]!.stage !== 'beta') return null;
  return history.some(({ stage }) => stage === 'ga') ? 'ga' : removedIn ? 'never-ga' : null;
}
