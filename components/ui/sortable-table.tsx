'use client';

import {
  createSortedRowModel,
  functionalUpdate,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowData,
} from '@tanstack/react-table';
import { useMemo, type ReactNode } from 'react';
import { STAGES, type State } from '@/lib/lifecycle/model';
import { usePageQuery } from './page-query';
import { SORT_OPTIONS, sortingOf, SortHeader, sortParameter } from './sort-header';

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

export interface SortableColumn<Row> {
  /** Its name in `?sort=`. */
  id: string;
  title: string;
  /** A share of the table, which lines up several tables on one page. */
  width?: string;
  sortBy?: (row: Row) => string | number;
  cell: (row: Row) => ReactNode;
}

/** Orders states by stage, then by default and lock. A gate that is not there comes first. */
export const stateRank = (state: State | null): number =>
  state ? 4 * (STAGES.indexOf(state.stage) + 1) + 2 * Number(state.default) + Number(state.locked) : 0;

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

const definitionOf = <Row extends RowData>(column: SortableColumn<Row>): ColumnDef<typeof features, Row> => ({
  id: column.id,
  header: column.title,
  accessorFn: column.sortBy,
  sortFn: (a, b, id) => inOrder(String(a.getValue(id)), String(b.getValue(id))),
});

/** The first column names the row. `?sort=` orders every table of the page that has such a column. */
export function SortableTable<Row extends RowData>({ columns, rows }: { columns: SortableColumn<Row>[]; rows: Row[] }) {
  const [{ sort }, changeQuery] = usePageQuery();
  const definitions = useMemo(() => columns.map(definitionOf), [columns]);
  const sorting = useMemo(
    () => sortingOf(String(sort)).filter(({ id }) => columns.some((column) => column.id === id && column.sortBy)),
    [sort, columns],
  );
  const table = useTable({
    ...SORT_OPTIONS,
    features,
    columns: definitions,
    data: rows,
    state: { sorting },
    onSortingChange: (update) => changeQuery({ sort: sortParameter(functionalUpdate(update, sorting)) }),
  });

  if (rows.length === 0) return <p className="muted">None.</p>;
  return (
    <table className={columns[0]!.width ? 'table sortable fixed' : 'table sortable'}>
      <thead>
        <tr>
          {table.getLeafHeaders().map((header, index) => (
            <SortHeader key={header.id} column={header.column} style={{ width: columns[index]!.width }}>
              <table.FlexRender header={header} />
            </SortHeader>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.getRowModel().rows.map((row) => (
          <tr key={row.id}>
            {row.getAllCells().map((cell, index) =>
              index === 0 ? (
                <th key={cell.id} scope="row">
                  {columns[index]!.cell(row.original)}
                </th>
              ) : (
                <td key={cell.id} data-label={columns[index]!.title}>
                  {columns[index]!.cell(row.original)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
