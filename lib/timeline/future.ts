import type { GatePlan, Milestone } from '@/lib/lifecycle/gate-plan';
import { addMinors } from '@/lib/lifecycle/version';
import { describeDate } from '@/lib/text/dates';
import { counted, stageWord } from '@/lib/text/wording';

export const OVERDUE = 'overdue';

/** The releases for which the timeline draws plans. */
export const releasesAfter = (newest: string): string[] => [1, 2, 3].map((count) => addMinors(newest, count));

/** The values of the `plan` filter that a plan answers to. */
export const planValues = (plan: GatePlan | null): string[] =>
  plan ? [...new Set(plan.ahead.map(({ release }) => release)), ...(plan.missed ? [OVERDUE] : [])] : [];

export const describePlanValue = (value: string): string => (value === OVERDUE ? value : `planned for ${value}`);

const describeMiss = ({ stage, release }: Milestone) => `missed ${stageWord(stage)} in ${release}`;
const describeAim = ({ stage, release }: Milestone) => `${stageWord(stage)} planned for ${release}`;

/** For a row: "missed GA in 1.36", or else "beta planned for 1.39". */
export const briefPlan = ({ missed, ahead: [next] }: GatePlan): string =>
  missed ? describeMiss(missed) : describeAim(next!);

/** "missed beta in 1.38; GA planned for 1.39 (KEP-5554, last revised on 3 Jun 2026)". */
export function describePlan({ kep, revised, missed, ahead }: GatePlan): string {
  const steps = [...(missed ? [describeMiss(missed)] : []), ...ahead.map(describeAim)];
  return `${steps.join('; ')} (KEP-${kep}${revised ? `, last revised on ${describeDate(revised)}` : ''})`;
}

const MONTH_MS = 30.44 * 86_400_000;

/** `revised` is the newest revision of any plan. Both are ISO dates. */
export function describePlansAge(revised: string | null, today: string): string {
  if (!revised) return 'Plans are those of the KEPs, and often slip.';
  const months = Math.floor((Date.parse(today) - Date.parse(revised)) / MONTH_MS);
  const age = months > 0 ? `, ${counted(months, 'month')} ago` : '';
  return `Plans are those of the KEPs on ${describeDate(revised)}${age}, and often slip.`;
}
