import type { Vocabulary } from '@/lib/timeline/filters';
import { describePlansAge } from '@/lib/timeline/future';

export const PlanKey = ({ plansRevised, today }: Vocabulary) => (
  <p className="plan-key row">
    <span className="planned">planned?</span>
    <span className="overdue">overdue</span>
    <span>{describePlansAge(plansRevised, today)}</span>
  </p>
);
