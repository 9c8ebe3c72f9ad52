import { Link } from '@/components/ui/link';
import { plansIn } from '@/lib/lifecycle/plans';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describeGateOutlook, describePlansAge } from '@/lib/text/plans';
import { kepPath } from '@/lib/urls';

export function GateOutlook({ gate, catalog }: { gate: string; catalog: CatalogIndex }) {
  const { outlooks, asOf } = plansIn(catalog);
  const outlook = outlooks.get(gate);
  return (
    outlook && (
      <p className="prose">
        <span className="tag unsure">Plan</span> {describeGateOutlook(outlook)}{' '}
        <span className="muted">
          {describePlansAge(asOf)} <Link href={kepPath(outlook.kep)}>How this plan has moved</Link>.
        </span>
      </p>
    )
  );
}
