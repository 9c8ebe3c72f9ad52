import type { Milestone } from '@/lib/lifecycle/plan-reading';
import { briefPlan, inHundred } from '@/lib/text/plans';

/** Outlined and never filled: colour is kept for what was observed. */
export const PlanMark = ({ plan }: { plan: Milestone & { missed: boolean; chance?: number | null } }) => (
  <>
    <span className={`mark plan ${plan.stage}`}>{briefPlan(plan)}</span>
    {!plan.missed && typeof plan.chance === 'number' && (
      <span className="muted small"> Like plans came true {inHundred(plan.chance)}.</span>
    )}
  </>
);
