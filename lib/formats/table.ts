import { stringify } from 'csv-stringify/sync';
import { groupBy, pick, uniq } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { hasWords } from '@/lib/lifecycle/notes';
import { actionNotesTitle, describeActionNotes } from '@/lib/text/action-notes';
import { NO_NOTE, noteCredits, sentenceFromFacts, textCredit } from '@/lib/text/notes';
import { capitalised } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { markdownLink, markdownProse, markdownTable, markdownText } from './markdown';
import { gateLinks, noteItem, pullRequestLinks } from './notes-markdown';

export type TableRow = { gate: string; group?: string; prs?: number[]; notes?: Note[] } & Record<
  string,
  string | boolean | null | number[] | Note[]
>;

/** The rows of one view, for any of the writers. */
export interface Table {
  title: string;
  /** Without its extension. */
  fileName: string;
  /** The page that shows these rows. */
  path: string;
  /** What the reader must know about how sure they are. */
  caveat: string | null;
  columns: string[];
  rows: TableRow[];
  /** For a view of changes, whose rows have `notes`: the notes to read before them. */
  way?: { actionNotes: Note[]; downgrade: boolean };
}

const creditsOf = ({ way, rows }: Table): string[] =>
  noteCredits([...(way?.actionNotes ?? []), ...rows.flatMap(({ notes = [] }) => notes)]);

/** Our words for a note; none where only its original has any. */
const ownWords = (note: Note): string | null => (hasWords(note) ? note.gist : sentenceFromFacts(note));

const noteCells = (notes: Note[]) => ({
  modelWrittenGist: notes.length > 0 ? notes.flatMap((note) => ownWords(note) ?? []).join('\n') : NO_NOTE,
  originalText: notes.flatMap(({ text }) => text ?? []).join('\n'),
  textCredit: uniq(notes.flatMap((note) => textCredit(note) ?? [])).join('\n'),
});

/** A spreadsheet has only rows, so a note to read first is a row with no gate. */
function withNoteRows({ columns, rows, way }: Table): { columns: string[]; rows: object[] } {
  if (!way) return { columns, rows };
  const group = actionNotesTitle(way.downgrade);
  return {
    columns: [...columns, ...Object.keys(noteCells([]))],
    rows: [
      ...way.actionNotes.map((note) => {
        const change = `Action required in ${note.release}`;
        return { group, change, steps: change, prs: note.prs, ...noteCells([note]) };
      }),
      ...rows.map((row) => ({ ...row, ...noteCells(row.notes!) })),
    ],
  };
}

function toCsv(table: Table): string {
  const { columns, rows } = withNoteRows(table);
  return stringify(rows, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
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
}

const briefNote = (note: Note) => ({
  ...pick(note, ['id', 'release', 'prs', 'gist', 'text', 'textSource']),
  gates: note.links.map(({ gate }) => gate),
});

function toJson(table: Table, origin: string): string {
  const { title, path, caveat, way } = table;
  const first = way && { actionNotes: way.actionNotes.map(briefNote), credits: creditsOf(table) };
  const rows = table.rows.map((row) => ({ ...row, notes: row.notes?.map(briefNote) }));
  return `${JSON.stringify({ title, url: origin + path, caveat, ...first, rows }, null, 2)}\n`;
}

function notesCell(notes: Note[]): string {
  const words = notes.flatMap((note) => [ownWords(note) ?? [], note.text ? `Original: “${note.text}”` : []].flat());
  // In a table, a bar ends the cell even inside a code span.
  return notes.length > 0
    ? words
        .map(markdownProse)
        .join(' ')
        .replace(/(?<!\\)\|/g, '\\|')
    : NO_NOTE;
}

function actionBlocks({ way }: Table, origin: string): string[] {
  if (!way || way.actionNotes.length === 0) return [];
  return [
    `## ${actionNotesTitle(way.downgrade)}`,
    describeActionNotes(way.actionNotes, way.downgrade),
    ...way.actionNotes.map((note) => noteItem(note, [note.release, ...gateLinks(note, origin)])),
  ];
}

function toMarkdown(table: Table, origin: string): string {
  const { title, path, caveat, columns, rows, way } = table;
  const shown = [...columns.filter((column) => column !== 'group'), ...(way ? ['notes'] : [])];
  const headings = shown.map(
    (column) =>
      ({ sig: 'SIG', prs: 'Pull requests' })[column] ??
      capitalised(column.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)),
  );
  const cell = (row: TableRow, column: string) => {
    if (column === 'gate') return markdownLink(row.gate, origin + gatePath(row.gate));
    if (column === 'prs') return pullRequestLinks(row.prs!).join(', ');
    return column === 'notes' ? notesCell(row.notes!) : markdownText(String(row[column] ?? ''));
  };
  const sections = Object.entries(groupBy(rows, (row) => row.group ?? '')).flatMap(([group, own]) => [
    group && `## ${markdownText(group)}`,
    markdownTable(
      headings,
      own.map((row) => shown.map((column) => cell(row, column))),
    ),
  ]);
  const parts = [
    `# ${markdownText(title)}`,
    caveat,
    ...actionBlocks(table, origin),
    ...(rows.length > 0 ? sections : ['No gates.']),
    [`From ${markdownLink('Gatewatch', origin + path)}.`, ...creditsOf(table).map(markdownText)].join(' '),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export const TABLE_FORMATS = {
  csv: { type: 'text/csv', extension: 'csv', write: toCsv },
  json: { type: 'application/json', extension: 'json', write: toJson },
  markdown: { type: 'text/markdown', extension: 'md', write: toMarkdown },
};
