import { stringify } from 'csv-stringify/sync';
import { groupBy } from 'es-toolkit';
import { capitalised } from '@/lib/text/wording';
import { gatePath, pullRequestUrl } from '@/lib/urls';
import { markdownLink, markdownTable, markdownText } from './markdown';

export type TableRow = { gate: string; group?: string; prs?: number[] } & Record<
  string,
  string | boolean | null | number[]
>;

/** The rows of one view, for any of the writers. */
export interface Table {
  title: string;
  /** The page that shows these rows. */
  path: string;
  /** What the reader must know about how sure they are. */
  caveat: string | null;
  columns: string[];
  rows: TableRow[];
}

const toCsv = ({ columns, rows }: Table): string =>
  stringify(rows, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    cast: {
      boolean: String,
      object: (prs) =>
        Object.values(prs)
          .map((pr) => `#${pr}`)
          .join(' '),
      // A spreadsheet would read 1.30 as the number 1.3.
      string: (text) => text.replace(/^(?=\d+\.\d+(\.\d+)?$)/, 'v'),
    },
  });

const toJson = ({ title, path, caveat, rows }: Table, origin: string): string =>
  `${JSON.stringify({ title, url: origin + path, caveat, rows }, null, 2)}\n`;

function toMarkdown({ title, path, caveat, columns, rows }: Table, origin: string): string {
  const shown = columns.filter((column) => column !== 'group');
  const headings = shown.map(
    (column) =>
      ({ sig: 'SIG', prs: 'Pull requests' })[column] ??
      capitalised(column.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)),
  );
  const cell = (row: TableRow, column: string) => {
    if (column === 'gate') return markdownLink(row.gate, origin + gatePath(row.gate));
    if (column === 'prs') return row.prs!.map((pr) => markdownLink(`#${pr}`, pullRequestUrl(pr))).join(', ');
    return markdownText(String(row[column] ?? ''));
  };
  const sections = Object.entries(groupBy(rows, (row) => row.group ?? '')).flatMap(([group, own]) => [
    group && `## ${markdownText(group)}`,
    markdownTable(
      headings,
      own.map((row) => shown.map((column) => cell(row, column))),
    ),
  ]);
  const parts = [`# ${markdownText(title)}`, caveat, ...(rows.length > 0 ? sections : ['No gates.'])];
  return `${[...parts, `From ${markdownLink('Gatewatch', origin + path)}.`].filter(Boolean).join('\n\n')}\n`;
}

export const TABLE_FORMATS = {
  csv: { type: 'text/csv', extension: 'csv', write: toCsv },
  json: { type: 'application/json', extension: 'json', write: toJson },
  markdown: { type: 'text/markdown', extension: 'md', write: toMarkdown },
};
