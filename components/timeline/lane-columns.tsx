import { createColumnHelper, metaHelper, rowSortingFeature, tableFeatures } from '@tanstack/react-table';
import { Axis } from '@/components/lane/axis';
import { Lane } from '@/components/lane/lane';
import { Status } from '@/components/lane/status';
import { Checkbox } from '@/components/ui/checkbox';
import { GateLink } from '@/components/ui/links';
import { sigName } from '@/lib/text/wording';
import type { Column } from '@/lib/timeline/lanes';
import type { Row } from '@/lib/timeline/view';

/** What the cells draw by, besides their row. */
export interface LaneContext {
  axis: Column[];
  future: Column[];
  withPlans: boolean;
  columns: Column[];
  release: string;
  picked: string[];
  onPick: (gate: string) => void;
  onChoose: (release: string) => void;
}

export const features = tableFeatures({ rowSortingFeature, tableMeta: metaHelper<LaneContext>() });
const helper = createColumnHelper<typeof features, Row>();

export const laneColumns = helper.columns([
  helper.accessor('name', {
    header: 'Gate',
    cell({ row: { original: gate }, table }) {
      const { picked, onPick } = table.options.meta!;
      const explanation = gate.summary && `${gate.summary.replaceAll('`', '')} (Model-written.)`;
      return (
        <>
          <Checkbox
            aria-label={`Pick ${gate.name}`}
            checked={picked.includes(gate.name)}
            onChange={() => onPick(gate.name)}
          />
          <GateLink name={gate.name} explanation={explanation} />
        </>
      );
    },
  }),
  helper.accessor('brief', { header: 'What it does (model-written)', enableSorting: false }),
  helper.accessor('sig', { header: 'SIG', cell: ({ getValue }) => sigName(getValue()) }),
  helper.accessor('history', {
    id: 'change',
    header: ({ table }) => `In ${table.options.meta!.release}`,
    cell: ({ row, table }) => (
      <Status row={row.original} release={table.options.meta!.release} withPlan={table.options.meta!.withPlans} />
    ),
  }),
  helper.display({
    id: 'history',
    header({ table }) {
      const { axis, future, release, onChoose } = table.options.meta!;
      return <Axis axis={[...axis, ...future]} chosen={release} onChoose={onChoose} />;
    },
    cell({ row, table }) {
      const { axis, future, columns } = table.options.meta!;
      return <Lane row={row.original} axis={axis} future={future} columns={columns} />;
    },
  }),
]);
