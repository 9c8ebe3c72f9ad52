import { statusLines } from '@/lib/timeline/endings';
import { planNote, describePlan } from '@/lib/timeline/future';
import type { Row } from '@/lib/timeline/view';

export function Status({ row, release, withPlan }: { row: Row; release: string; withPlan?: boolean }) {
  const [status, detail] = statusLines(row, release);
  const plan = withPlan && row.plan;
  return (
    <>
      <span className={plan ? 'before-plan' : undefined}>{status}</span>
      {detail && <small> {detail}</small>}
      {plan && (
        <small className={plan.missed ? 'plan-note missed' : 'plan-note'} data-explain={describePlan(plan)}>
          {` ${planNote(plan)}`}
        </small>
      )}
    </>
  );
}
