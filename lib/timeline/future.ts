import { uniqBy } from 'es-toolkit';
import type { Stage } from '@/lib/lifecycle/model';
import type { AwaitedAlpha, GateOutlook } from '@/lib/lifecycle/plans';
import { addMinors, compareVersions } from '@/lib/lifecycle/version';
import { inHundred } from '@/lib/text/plans';
import { stageWord } from '@/lib/text/wording';

interface Step {
  stage: Stage;
  release: string;
}

/** As much of an outlook as a lane draws. */
export interface LanePlan extends Pick<GateOutlook, 'kep' | 'chance'> {
  missed: Step | null;
  /** In releases still to come, soonest first. */
  ahead: Step[];
}

/** A KEP that plans an alpha whose gate no release has, and so no lane. */
export interface Awaited extends Omit<AwaitedAlpha, 'kep'>, Pick<AwaitedAlpha['kep'], 'number' | 'title' | 'sig'> {}

export function lanePlanOf({ kep, chance, stage, release, missed, after }: GateOutlook, newest: string): LanePlan {
  const steps = [{ stage, release }, ...after].flatMap((step) =>
    step.stage === 'removed' ? [] : { ...step, stage: step.stage },
  );
  const ahead = steps.filter((step) => compareVersions(step.release, newest) > 0);
  return { kep, chance, missed: missed ? steps[0]! : null, ahead: uniqBy(ahead, (step) => step.release) };
}

export const OVERDUE = 'overdue';

/** The releases for which the timeline draws plans. */
export const releasesAfter = (newest: string): string[] => [1, 2, 3].map((count) => addMinors(newest, count));

/** The values of the `plan` filter that a plan answers to. */
export const planValues = (plan: LanePlan | null): string[] =>
  plan ? [...plan.ahead.map(({ release }) => release), ...(plan.missed ? [OVERDUE] : [])] : [];

export const describePlanValue = (value: string): string => (value === OVERDUE ? value : `planned for ${value}`);

const stepsInWords = ({ missed, ahead }: LanePlan): string[] => [
  ...(missed ? [`missed ${stageWord(missed.stage)} in ${missed.release}`] : []),
  ...ahead.map(({ stage, release }) => `${stageWord(stage)} planned for ${release}`),
];

/** For a row: "missed GA in 1.36", or "beta planned for 1.39". */
export const planNote = (plan: LanePlan): string => stepsInWords(plan)[0]!;

/** "beta planned for 1.39 (like plans came true 46 times in 100); GA planned for 1.41, by KEP-1432". */
export function describePlan(plan: LanePlan): string {
  const [next, ...later] = stepsInWords(plan);
  const odds = plan.missed || plan.chance === null ? '' : ` (like plans came true ${inHundred(plan.chance)})`;
  return `${[next + odds, ...later].join('; ')}, by KEP-${plan.kep}`;
}
