import { CHANGE_KINDS, patchStepsOf, stepsIn, type GradedStep, type PatchStep } from './changes';
import { compare } from './comparison';
import type { Basis, Gate, Release, State } from './model';
import { basisAt, resolveTarget, stateAt, type Target } from './releases';
import type { SigNote } from './sig-notes';
import { addMinors, compareVersions } from './version';

export interface ReleaseReport {
  target: Target;
  release: Release;
  /** Since the minor before, those most likely to break an upgrade first. */
  steps: GradedStep[];
  patchSteps: PatchStep[];
  /** The notes since the minor before that require action. */
  actionNotes: SigNote[];
  /** The gates that it accepts. */
  present: { gate: Gate; state: State; basis: Basis }[];
}

function stepsUpTo(gates: Gate[], releases: Release[], release: Release, target: Target): GradedStep[] {
  const previous = resolveTarget(releases, addMinors(target.minor, -1));
  if (!previous || target.observed === (release.observed.at(-1)?.version ?? null))
    return stepsIn(gates, target.minor, releases);
  const known = gates.filter((gate) => gate.startKnown || gate.cells[0]!.release !== target.minor);
  return compare(known, releases, previous, { ...target, version: target.minor }).differences.flatMap(
    ({ steps }) => steps,
  );
}

export function reportOn(
  gates: Gate[],
  releases: Release[],
  target: Target,
  actionNotes: SigNote[] = [],
): ReleaseReport {
  const release = releases.find(({ version }) => version === target.minor)!;
  const risk = (step: GradedStep) => CHANGE_KINDS.indexOf(step.kinds[0]!);
  return {
    target,
    release,
    actionNotes,
    steps: stepsUpTo(gates, releases, release, target).sort((a, b) => risk(a) - risk(b) || (a.gate < b.gate ? -1 : 1)),
    patchSteps: gates
      .flatMap((gate) => patchStepsOf(gate, release))
      .sort((a, b) => compareVersions(a.release, b.release)),
    present: gates.flatMap((gate) => {
      const state = stateAt(gate, target);
      return state ? { gate, state, basis: basisAt(gate, target, releases) } : [];
    }),
  };
}
