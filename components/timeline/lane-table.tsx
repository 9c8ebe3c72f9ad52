import {
  createColumnHelper,
  FlexRender,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { memo, useMemo } from 'react';
import { Axis, rowsLong } from '@/components/lane/axis';
import { Lane, type LaneProps } from '@/components/lane/lane';
import { sigName, statusAt } from '@/lib/text/wording';
import type { Sort } from '@/lib/timeline/filters';
import type { Column } from '@/lib/timeline/lanes';
import type { Row, TimelineView } from '@/lib/timeline/view';
import { gatePath } from '@/lib/urls';
import { useRowsInView } from './use-rows-in-view';

const features = tableFeatures({ rowSortingFeature });
const helper = createColumnHelper<typeof features, Row>();

const tableColumns = (release: string) =>
  helper.columns([
    helper.accessor('name', { header: 'Gate' }),
    helper.accessor('sig', { header: 'SIG' }),
    helper.accessor((row) => statusAt(row, release), { id: 'change', header: `In ${release}` }),
    helper.display({ id: 'history' }),
  ]);

// The table's own cell objects are made anew whenever the window moves, and cost more than drawing these.
const RowCells = memo(function RowCells({ release, ...lane }: LaneProps & { release: string }) {
  const { row } = lane;
  return (
    <>
      <th className="name" scope="row">
        <a
          className="gate-link"
          href={gatePath(row.name)}
          data-explain={row.summary ? `${row.name}: ${row.summary.replaceAll('`', '')} (Model-written.)` : undefined}
        >
          {row.name}
        </a>
      </th>
      <td className="sig">{sigName(row.sig)}</td>
      <td className="change">{statusAt(row, release)}</td>
      <td className="history lane">
        <Lane {...lane} />
      </td>
    </>
  );
});

interface LaneTableProps {
  view: TimelineView;
  columns: Column[];
  release: string;
  sort: Sort;
  /** Whether `view` holds every row, and not only the first screen. */
  complete: boolean;
  onSort: (sort: Sort) => void;
  onChoose: (release: string) => void;
}

export function LaneTable({ view, columns, release, sort, complete, onSort, onChoose }: LaneTableProps) {
  const { body, start, end } = useRowsInView(view.rows.length, complete);
  const data = useMemo(() => view.rows.slice(start, end), [view.rows, start, end]);
  const first = columns.findIndex(({ version }) => version === view.axis[0]!.version);
  const width = view.axis.length;
  const axis = useMemo(() => columns.slice(first, first + width), [columns, first, width]);
  const definitions = useMemo(() => tableColumns(release), [release]);
  const axisRow = useMemo(() => <Axis axis={axis} chosen={release} onChoose={onChoose} />, [axis, release, onChoose]);
  const sorting = useMemo(() => [{ id: sort.replace('-', ''), desc: sort.startsWith('-') }], [sort]);

  const table = useTable({
    features,
    columns: definitions,
    data,
    getRowId: (row) => row.name,
    // The API and the exports must give the same order, so the sorting itself is theirs too.
    manualSorting: true,
    enableSortingRemoval: false,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting },
    onSortingChange: (update) => {
      const { id, desc } = functionalUpdate(update, sorting)[0]!;
      onSort(`${desc ? '-' : ''}${id}` as Sort);
    },
  });

  return (
    <table className="lanes" aria-label="Feature gates" aria-rowcount={view.total + 1}>
      <thead>
        <tr aria-rowindex={1}>
          {table.getLeafHeaders().map((header) => {
            const sorted = header.column.getIsSorted();
            return (
              <th key={header.id} scope="col" className={header.id} aria-sort={sorted ? `${sorted}ending` : undefined}>
                {header.column.getCanSort() ? (
                  <button type="button" className="sort-button" onClick={header.column.getToggleSortingHandler()}>
                    <FlexRender header={header} />
                    {sorted && <span aria-hidden>{sorted === 'asc' ? ' ↓' : ' ↑'}</span>}
                  </button>
                ) : (
                  axisRow
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody ref={body} style={{ height: rowsLong(view.total) }}>
        {/* Keyed by place, so that a new filter refills the rows that are there. */}
        {table.getRowModel().rows.map((row) => (
          <tr
            key={start + row.index}
            aria-rowindex={start + row.index + 2}
            style={{ top: rowsLong(start + row.index) }}
          >
            <RowCells row={row.original} axis={axis} columns={columns} release={release} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
