import type { Gate, Kep } from './model';
import { compareVersions, minorsBetween } from './version';

export interface Plan {
  kep: Kep;
  gates: Gate[];
  milestones: Kep['milestones'];
}

const ABANDONED = ['withdrawn', 'rejected', 'replaced', 'deferred'];
// Further out than this, a milestone is a placeholder such as v1.99.
const FARTHEST_PLAN = 12;

export const isPursued = ({ status }: Kep): boolean => !ABANDONED.includes(status ?? '');

/** What a SIG's KEPs aim at after the newest release, soonest first. */
export function plansOf(sig: string, keps: Kep[], gates: Gate[], newest: string): Plan[] {
  const isAhead = (release: string) =>
    minorsBetween(newest, release) > 0 && minorsBetween(newest, release) <= FARTHEST_PLAN;
  return keps
    .filter((kep) => kep.sig === sig && isPursued(kep))
    .map((kep) => ({
      kep,
      milestones: kep.milestones
        .filter(({ release }) => isAhead(release))
        .sort((a, b) => compareVersions(a.release, b.release)),
    }))
    .filter(({ milestones }) => milestones.length > 0)
    .map((plan) => ({
      ...plan,
      gates: gates.filter((gate) => gate.removedIn === null && gate.keps.includes(plan.kep.number)),
    }))
    .sort((a, b) => compareVersions(a.milestones[0]!.release, b.milestones[0]!.release));
}
