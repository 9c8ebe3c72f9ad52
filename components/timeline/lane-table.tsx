import { functionalUpdate, useTable } from '@tanstack/react-table';
import { memo, useMemo } from 'react';
import { rowsLong } from '@/components/lane/axis';
import { SORT_OPTIONS, SortHeader, sortingOf, sortParameter } from '@/components/ui/sort-header';
import type { Sort } from '@/lib/timeline/filters';
import type { TimelineView } from '@/lib/timeline/view';
import { features, laneColumns, type LaneContext } from './lane-columns';
import { useRowsInView } from './use-rows-in-view';

interface LaneTableProps extends Omit<LaneContext, 'axis' | 'future'> {
  view: TimelineView;
  sort: Sort;
  onSort: (sort: Sort) => void;
}

export const LaneTable = memo(function LaneTable({ view, sort, onSort, ...context }: LaneTableProps) {
  const { body, start, end } = useRowsInView(view.rows.length);
  const data = useMemo(() => view.rows.slice(start, end), [view.rows, start, end]);
  const sorting = useMemo(() => sortingOf(sort), [sort]);

  const table = useTable({
    ...SORT_OPTIONS,
    features,
    columns: laneColumns,
    data,
    meta: { ...context, axis: view.axis, future: view.future },
    // The API and the exports must give the same order, so the sorting itself is theirs too.
    manualSorting: true,
    state: { sorting },
    onSortingChange: (update) => onSort(sortParameter(functionalUpdate(update, sorting)) as Sort),
  });

  return (
    <table className="lanes" aria-label="Feature gates" aria-rowcount={view.total + 1}>
      <thead>
        <tr aria-rowindex={1}>
          {table.getLeafHeaders().map((header) => (
            <SortHeader key={header.id} column={header.column} className={header.id}>
              <table.FlexRender header={header} />
            </SortHeader>
          ))}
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
            {row.getAllCells().map((cell) => {
              const { id } = cell.column;
              const Cell = id === 'name' ? 'th' : 'td';
              return (
                <Cell
                  key={id}
                  scope={id === 'name' ? 'row' : undefined}
                  className={id === 'history' ? 'history lane' : id}
                >
                  <table.FlexRender cell={cell} />
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
});
