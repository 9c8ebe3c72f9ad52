import type { ReactNode } from 'react';

export interface DataColumn<Row> {
  title: string;
  /** A share of the table, which lines up several tables on one page. */
  width?: string;
  cell: (row: Row) => ReactNode;
}

/** The first column names the row. */
export function DataTable<Row>({ columns, rows }: { columns: DataColumn<Row>[]; rows: Row[] }) {
  const [first, ...others] = columns;
  return (
    <table className={first!.width ? 'table fixed' : 'table'}>
      <thead>
        <tr>
          {columns.map(({ title, width }) => (
            <th key={title} scope="col" style={{ width }}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{first!.cell(row)}</th>
            {others.map(({ title, cell }) => (
              <td key={title} data-label={title}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
