import type { Basis, Gate, Release, Stage, State } from './model';
import { oncePer } from './once-per';
import { basisIn, stateAt } from './releases';
import { cellAt, firstRelease, sameState, stateOf, weakest } from './state';
import { addMinors, minorOf, minorRange } from './version';

/** Most likely to break an upgrade first. */
export const CHANGE_KINDS = [
  'removed',
  'locked',
  'default-off',
  'default-on',
  'deprecated',
  'demoted',
  'promoted',
  'unlocked',
  'added',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** What happened to one gate on arriving at one release. */
export interface Step {
  gate: string;
  release: string;
  /** Never empty; in the order of `CHANGE_KINDS`. */
  kinds: ChangeKind[];
  before: State | null;
  after: State | null;
}

export interface GradedStep extends Step {
  /** The weaker of the two sides. */
  basis: Basis;
}

const MATURITY: Record<Stage, number> = { deprecated: 0, alpha: 1, beta: 2, ga: 3 };

export function changeKinds(before: State | null, after: State | null): ChangeKind[] {
  if (!before || !after) return after ? ['added'] : before ? ['removed'] : [];
  const moved = before.stage !== after.stage;
  const happened: Partial<Record<ChangeKind, boolean>> = {
    // Where the earlier lock is unknown, only a new stage shows that the lock is new too.
    locked: after.locked === true && (before.locked === false || (before.locked === null && moved)),
    unlocked: before.locked === true && after.locked === false,
    'default-on': before.default === false && after.default === true,
    'default-off': before.default === true && after.default === false,
    deprecated: moved && after.stage === 'deprecated',
    demoted: after.stage !== 'deprecated' && MATURITY[after.stage] < MATURITY[before.stage],
    promoted: MATURITY[after.stage] > MATURITY[before.stage],
  };
  return CHANGE_KINDS.filter((kind) => happened[kind]);
}

type GateHistory = Pick<Gate, 'name' | 'cells' | 'history' | 'removedIn' | 'startKnown'>;

function findSteps(gate: GateHistory): Step[] {
  const first = firstRelease(gate);
  const last = gate.removedIn ?? gate.cells.at(-1)!.release;
  return minorRange(gate.startKnown ? first : addMinors(first, 1), last).flatMap((release) => {
    const [before, after] = [cellAt(gate, addMinors(release, -1)), cellAt(gate, release)];
    const kinds = changeKinds(before, after);
    if (kinds.length === 0) return [];
    return { gate: gate.name, release, kinds, before: before && stateOf(before), after: after && stateOf(after) };
  });
}

/** A gate's steps from minor to minor, oldest first. */
export const stepsOf = oncePer(findSteps);

function withBasis(step: Step, gate: Gate, releases: Release[]): GradedStep {
  const [before, after] = [addMinors(step.release, -1), step.release].map((minor) => basisIn(gate, minor, releases));
  return { ...step, basis: weakest(before!, after!) };
}

/** The same steps, with how sure each is. */
export const gradedSteps = (gate: Gate, releases: Release[]): GradedStep[] =>
  stepsOf(gate).map((step) => withBasis(step, gate, releases));

/** Every gate's step on arriving at one minor. */
export const stepsIn = (gates: Gate[], minor: string, releases: Release[]): GradedStep[] =>
  gates.flatMap((gate) =>
    stepsOf(gate).flatMap((step) => (step.release === minor ? withBasis(step, gate, releases) : [])),
  );

/** A step between two observed patches. It happened after `since`, and by `release`. */
export interface PatchStep extends GradedStep {
  since: string;
}

export function patchStepsOf(gate: Pick<Gate, 'name' | 'cells' | 'patchDifferences'>, release: Release): PatchStep[] {
  if (!gate.patchDifferences.some(({ version }) => minorOf(version) === release.version)) return [];
  return release.observed.flatMap((patch, index) => {
    const previous = release.observed[index - 1];
    if (!previous) return [];
    const before = stateAt(gate, { minor: release.version, observed: previous.version });
    const after = stateAt(gate, { minor: release.version, observed: patch.version });
    if (sameState(before, after)) return [];
    const [kinds, basis] = [changeKinds(before, after), weakest(previous.basis, patch.basis)];
    return { gate: gate.name, since: previous.version, release: patch.version, kinds, before, after, basis };
  });
}

/** One row for each kind of each step, as the API gives them. */
export const flattenSteps = (steps: Step[]): { gate: string; release: string; kind: ChangeKind }[] =>
  steps.flatMap(({ gate, release, kinds }) => kinds.map((kind) => ({ gate, release, kind })));
