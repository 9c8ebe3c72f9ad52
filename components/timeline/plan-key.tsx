import { describePlansAge } from '@/lib/text/plans';

export const PlanKey = ({ asOf }: { asOf: string | null }) => (
  <p className="plan-key row">
    <span className="planned">planned?</span>
    <span className="overdue">overdue</span>
    <span>{describePlansAge(asOf)}</span>
  </p>
);
