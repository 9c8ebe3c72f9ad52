import MarkdownIt from 'markdown-it';

export interface Block {
  type: 'heading' | 'item' | 'paragraph' | 'code' | 'table' | 'other';
  /** Its lines, `end` excluded. An item holds its sub-items. */
  start: number;
  end: number;
  /** A heading's level and words. */
  depth: number;
  title: string;
}

// Notes keep their own Markdown, so only the block structure is needed.
const parser = new MarkdownIt({ html: true }).disable(['inline', 'text_join']);

const TYPES: Record<string, Block['type']> = {
  heading_open: 'heading',
  list_item_open: 'item',
  paragraph_open: 'paragraph',
  blockquote_open: 'paragraph',
  fence: 'code',
  table_open: 'table',
};

export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);

/** The top-level blocks of a document, with each item of a list as a block of its own. */
export function blocksOf(lines: string[]): Block[] {
  const tokens = parser.parse(lines.join('\n'), {});
  return tokens.flatMap(({ type, level, map, tag }, index) => {
    if (!map || type.endsWith('list_open') || level !== (type === 'list_item_open' ? 1 : 0)) return [];
    const isHeading = type === 'heading_open';
    return {
      type: type === 'code_block' ? 'paragraph' : (TYPES[type] ?? 'other'),
      start: map[0],
      end: map[1],
      depth: isHeading ? Number(tag.slice(1)) : 0,
      title: isHeading ? tokens[index + 1]!.content : '',
    };
  });
}

/** Of a table's row. */
export const cellsOf = (line: string): string[] =>
  line
    .replace(/^\s*\||`/g, '')
    .split('|')
    .map((cell) => cell.trim());

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** A list item's text: its marker gone, and its further lines moved left to match. */
export function itemText([first = '', ...rest]: string[]): string {
  const marker = /^\s*(?:[-*+]|\d{1,9}[.)])\s+/.exec(first)?.[0].length ?? 0;
  const further = rest.map((line) => line.slice(Math.min(marker, indentOf(line))).trimEnd());
  return [first.slice(marker).trimEnd(), ...further].join('\n').trim();
}
