import type { Catalog, Gate, Stage } from './model';
import { isPursued } from './plans';
import { newestRelease } from './releases';
import { firstRelease, lastRun } from './state';
import { compareVersions } from './version';

export interface Milestone {
  stage: Stage;
  release: string;
}

/** What an unfinished gate's KEP has in mind for it. Nothing here is a fact about a release. */
export interface GatePlan {
  kep: number;
  /** The day on which the KEP's milestones last changed. */
  revised: string | null;
  /** The next step, where its release has come without it. */
  missed: Milestone | null;
  /** The steps planned for releases still to come, soonest first. */
  ahead: Milestone[];
}

export type PlanSource = Pick<Catalog, 'gates' | 'keps' | 'planRevisions' | 'releases'>;

const STAGES_LEFT: Partial<Record<Stage, Stage[]>> = { alpha: ['beta', 'ga'], beta: ['ga'] };

/** Read from the gate's own KEP, which is its first. One that is implemented plans nothing for the gates that it left. */
export function planOf(gate: Gate, { gates, keps, planRevisions, releases }: PlanSource): GatePlan | null {
  const stages = gate.removedIn ? undefined : STAGES_LEFT[lastRun(gate).stage];
  const kep = stages && keps.find(({ number }) => number === gate.keps[0]);
  if (!kep || !isPursued(kep) || kep.status === 'implemented') return null;

  const hasCome = ({ release }: Milestone, by: string) => compareVersions(release, by) <= 0;
  // What was due by the time that a KEP's later gate arrived was planned for its earlier ones.
  const isLatecomer = gates.some(
    (other) => other.keps.includes(kep.number) && compareVersions(firstRelease(other), firstRelease(gate)) < 0,
  );
  const steps = stages
    .flatMap((stage) => kep.milestones.flatMap((one) => (one.stage === stage ? { stage, release: one.release } : [])))
    .filter((step) => !(isLatecomer && hasCome(step, firstRelease(gate))));
  if (steps.length === 0) return null;
  const newest = newestRelease(releases).version;
  return {
    kep: kep.number,
    revised: planRevisions.findLast((revision) => revision.kep === kep.number)?.date ?? null,
    missed: steps.find((step) => hasCome(step, newest)) ?? null,
    ahead: steps.filter((step) => !hasCome(step, newest)),
  };
}
