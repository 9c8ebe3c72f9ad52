import { DataTable } from '@/components/ui/data-table';
import { Section } from '@/components/ui/section';
import {
  backtest,
  daysBetween,
  firstPlansKept,
  PLAN_KINDS,
  tallyOf,
  trialsOf,
  type PlanKind,
} from '@/lib/lifecycle/plan-chances';
import { plansIn } from '@/lib/lifecycle/plans';
import { newestRelease } from '@/lib/lifecycle/releases';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { describePlanBacktest, describePlansAge, describeTally, PLAN_KIND_NAMES } from '@/lib/text/plans';
import { counted } from '@/lib/text/wording';

// By then the enhancements of a cycle are frozen.
const NINE_WEEKS = 63;

export function PlanRecord({ catalog }: { catalog: CatalogIndex }) {
  const { reader, trials, asOf } = plansIn(catalog);
  const { version, date } = newestRelease(catalog.releases);
  if (!asOf || !date) return null;
  const days = daysBetween(date, asOf);
  const lead = `${counted(Math.round(Math.abs(days) / 7), 'week')} ${days < 0 ? 'before' : 'after'}`;
  const readings = [
    { title: `Read ${lead} a release, as today’s are`, trials },
    { title: 'Read on its day', trials: trialsOf(catalog, reader, 0) },
    { title: 'Read 9 weeks after it', trials: trialsOf(catalog, reader, NINE_WEEKS) },
  ];
  return (
    <Section
      id="plans"
      title="How often plans come true"
      intro={`Of the gates of all SIGs that reached GA, ${describeTally(firstPlansKept(catalog, reader))} did so by the release first planned.`}
    >
      <p className="prose">
        {describePlansAge(asOf)} That is {lead} {version}. A gate’s chance comes from the first column: the plans of
        past releases, read just as early, that came true by the release they named.
      </p>
      <DataTable
        rows={[...PLAN_KINDS]}
        columns={[
          { title: 'The plan', cell: (kind) => PLAN_KIND_NAMES[kind] },
          ...readings.map(({ title, trials: past }) => ({
            title,
            cell: (kind: PlanKind) => describeTally(tallyOf(past, kind)),
          })),
        ]}
      />
      <p className="prose muted">{describePlanBacktest(backtest(trials))}</p>
    </Section>
  );
}
