import type { KepStory, StageStory } from '@/lib/lifecycle/kep-story';
import type { PlanBacktest, PlanKind, Tally } from '@/lib/lifecycle/plan-chances';
import type { Milestone } from '@/lib/lifecycle/plan-reading';
import { isPursued, type AwaitedAlpha, type GateOutlook } from '@/lib/lifecycle/plans';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeDate } from './dates';
import { capitalised, counted, listed, stageWord } from './wording';

const milestoneWord = (stage: Milestone['stage']): string => (stage === 'removed' ? 'removal' : stageWord(stage));

export const inHundred = (chance: number): string => `${Math.round(100 * chance)} times in 100`;

/** "Planned for GA in 1.39", or "Missed its plan for beta in 1.37". */
export const briefPlan = ({ stage, release, missed }: Milestone & { missed: boolean }): string =>
  `${missed ? 'Missed its plan' : 'Planned'} for ${milestoneWord(stage)} in ${release}`;

export function describeGateOutlook(outlook: GateOutlook): string {
  const { missed, chance } = outlook;
  if (chance === null) return `${briefPlan(outlook)}. Too few like plans are known to say how often they come true.`;
  return missed
    ? `${briefPlan(outlook)}, and no newer one is known. Such gates have taken the step in the next release ${inHundred(chance)}.`
    : `${briefPlan(outlook)}. Plans like this one have come true ${inHundred(chance)}.`;
}

export const describePlansAge = (asOf: string | null): string =>
  asOf ? `Plans are as the KEPs stood on ${describeDate(asOf)}, and may have changed since.` : 'No plans are known.';

function describeAwaited({ kep, release, missed }: AwaitedAlpha, newest: string): string {
  const gates = `${kep.plannedGates.length > 1 ? 'gates' : 'gate'} ${listed(kep.plannedGates)}`;
  return missed
    ? `Missed its plan for alpha in ${release}: no release up to ${newest} has its ${gates}.`
    : `Planned for alpha in ${release}, with the ${gates}.`;
}

export function describeStage({ stage, planned, happened }: StageStory, newest: string): string {
  const [first, last] = [planned[0], planned.at(-1)];
  const word = stageWord(stage);
  if (happened) {
    const came = `${capitalised(word)} came in ${happened.version}${happened.basis === 'provisional' ? ' (provisional)' : ''}`;
    if (!first) return `${came}.`;
    return first === happened.version ? `${came}, as first planned.` : `${came}; it was first planned for ${first}.`;
  }
  if (!last) return '';
  const moved = first === last ? '' : `, after ${counted(planned.length - 1, 'change')} from ${first}`;
  return `${capitalised(word)} ${compareVersions(last, newest) > 0 ? 'is' : 'was last'} planned for ${last}${moved}.`;
}

/** The first line of a KEP's page. */
export function describeKep({ kep, gates, stages, awaited }: KepStory, newest: string): string {
  if (awaited) return describeAwaited(awaited, newest);
  const reached = stages.findLastIndex(({ happened }) => happened);
  const ahead = stages.slice(reached + 1).filter(({ planned }) => planned.length > 0);
  const isOpen = isPursued(kep) && gates.some(({ removedIn }) => removedIn === null);
  const next = isOpen ? ahead[0] : undefined;
  const missed = next && compareVersions(next.planned.at(-1)!, newest) <= 0 && 'That plan was missed.';
  return [
    gates.length === 0 && 'No feature gate is known for this KEP, so what became of it cannot be seen here.',
    stages[reached] && describeStage(stages[reached], newest),
    next && describeStage(next, newest),
    missed,
    !isPursued(kep) && `The KEP is ${kep.status}.`,
    reached < 0 && gates.length > 0 && `It has ${counted(gates.length, 'gate')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const PLAN_KIND_NAMES: Record<PlanKind, string> = {
  fresh: 'Names the next release, and was revised for it',
  next: 'Names the next release, from an earlier revision',
  second: 'Names the release after the next',
  later: 'Names a later one',
  missed: 'Names a release that has passed (a step in the next counts)',
};

export const describeTally = ({ came, total }: Tally): string =>
  total > 0 ? `${came} of ${total} (${Math.round((100 * came) / total)}%)` : 'None';

export function describePlanBacktest(test: PlanBacktest | null): string {
  if (!test) return 'There are too few past plans to test the chances on.';
  const { from, to, came, total, expected, error } = test;
  return (
    `To test the chances, the ${total} plans read in ${from} to ${to} were each given one fitted only to what had been settled by then. ` +
    `They foretold that ${Math.round(expected)} would come true, and ${came} did. ` +
    `Their Brier score, where lower is better, is ${error.chances.toFixed(3)}; one chance for all plans scores ${error.oneChance.toFixed(3)}, and taking each at its word ${error.atTheirWord.toFixed(3)}.`
  );
}
