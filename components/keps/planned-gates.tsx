import { StateMark } from '@/components/lane/marks';
import { DataTable } from '@/components/ui/data-table';
import { GateLink, KepLink } from '@/components/ui/links';
import type { Gate } from '@/lib/lifecycle/model';
import { plansIn, type AwaitedAlpha } from '@/lib/lifecycle/plans';
import { lastRun } from '@/lib/lifecycle/state';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { statusLines } from '@/lib/timeline/endings';
import { PlanMark } from './plan-mark';

interface Props {
  gates: Gate[];
  awaited?: AwaitedAlpha[];
  catalog: CatalogIndex;
  withKeps?: boolean;
}

/** Gates with their state and their next step, then the KEPs whose gates have yet to come. */
export function PlannedGates({ gates, awaited = [], catalog, withKeps = false }: Props) {
  const { outlooks } = plansIn(catalog);
  const rows = [
    ...gates.map((gate) => ({
      name: <GateLink name={gate.name} />,
      now: gate.removedIn ? statusLines(gate, gate.removedIn).join(', ') : <StateMark state={lastRun(gate)} />,
      plan: outlooks.get(gate.name),
    })),
    ...awaited.map(({ kep, ...plan }) => ({
      name: kep.plannedGates.join(', '),
      now: <span className="muted">In no release</span>,
      plan: { ...plan, kep: kep.number, stage: 'alpha' as const },
    })),
  ];
  type Row = (typeof rows)[number];
  const kep = { title: 'KEP', cell: ({ plan }: Row) => plan && <KepLink number={plan.kep} keps={catalog.keps} /> };
  return (
    <DataTable
      rows={rows}
      columns={[
        { title: 'Gate', cell: ({ name }) => name },
        { title: 'Now', cell: ({ now }) => now },
        ...(rows.some(({ plan }) => plan)
          ? [{ title: 'Next step', cell: ({ plan }: Row) => plan && <PlanMark plan={plan} /> }]
          : []),
        ...(withKeps ? [kep] : []),
      ]}
    />
  );
}
