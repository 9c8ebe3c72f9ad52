import { uniq } from 'es-toolkit';
import { blocksOf, itemText, linesOf, type Block } from './markdown-blocks';
import {
  asksForAction,
  isUrgentHeading,
  kepsIn,
  kindOfHeading,
  SIG_LABELS,
  sigLabelsIn,
  type NoteEntry,
} from './note-entry';

export interface MarkdownNote extends NoteEntry {
  /** From the heading above it, as in a changelog: `1.32.1` or `1.32.0-rc.1`. */
  version: string | null;
}

const VERSION_HEADING = /^(?:Kubernetes )?v?(1\.\d{1,3}\.\d{1,3}(?:-(?:alpha|beta|rc)\.\d{1,3})?)(?: Release Notes)?$/i;
const NOT_NOTES =
  /^\W*(?:downloads? for|(?:external |detailed go )?dependenc|table of contents|(?:client|server|node) binaries)/i;
const CONTENTS_LINE = /^\[[^\n]{1,300}\]\(#/;
const LIFECYCLE_WORD = /\b(?:alpha|beta|GA|stable|general availability|graduat|deprecat|feature[ -]gate)/i;

const PULL_URL = /github\.com\/kubernetes\/kubernetes\/pull\/(\d{1,7})\b/g;
const PULL = String.raw`(?:\[ ?(?:kubernetes/kubernetes)?#?\d{1,7}\]\(https?://github\.com/kubernetes/kubernetes/pull/\d{1,7}/?\)|#\d{4,7})`;
const HANDLE = String.raw`(?:\[ ?@?[\w-]{1,39}\]\(https?://github\.com/[\w-]{1,39}/?\)|@[\w-]{1,39})`;
const CREDIT = new RegExp(String.raw` ?\( ?${PULL}(?:[,; ]{0,3}(?:${PULL}|${HANDLE})){0,30} ?\)`, 'g');

function entryOf(source: string, headings: string[]): NoteEntry {
  const credits = source.match(CREDIT)?.join(' ');
  const numbers = credits ? credits.matchAll(/(?:#|\/pull\/)(\d+)/g) : source.matchAll(PULL_URL);
  const text = source.replace(CREDIT, '').replace(SIG_LABELS, '');
  const kind = headings.map(kindOfHeading).findLast(Boolean);
  return {
    text: linesOf(text)
      .map((line) => line.trimEnd())
      .join('\n')
      .trim(),
    prs: uniq([...numbers].map((match) => Number(match[1]))).filter(Boolean),
    author: /@([\w-]+)/.exec(credits ?? '')?.[1] ?? null,
    kinds: kind ? [kind] : [],
    sigs: sigLabelsIn(source),
    keps: kepsIn(source),
    actionRequired: headings.some(isUrgentHeading) || asksForAction(text),
  };
}

const ENDS_IN_CREDIT = new RegExp(String.raw`${CREDIT.source}\s*(?:${SIG_LABELS.source}\s*)?$`);

/**
 * Upstream's template indents each urgent note by a different amount, and its further paragraphs by less than Markdown
 * asks, so only a credit shows where one ends. Null for a section that was written by hand.
 */
function urgentItems(lines: string[], start: number, end: number): Block[] | null {
  const items: Block[] = [];
  for (let at = start; at < end; at++) {
    if (!lines[at]!.trim()) continue;
    const first = at;
    if (!/^ {0,2}- /.test(lines[first]!)) return null;
    while (!ENDS_IN_CREDIT.test(lines[at]!.slice(-1000))) {
      if (++at === end || /^ ?\S/.test(lines[at]!)) return null;
    }
    items.push({ type: 'item', start: first, end: at + 1, depth: 0, title: '' });
  }
  return items;
}

function noteBlocks(lines: string[]): Block[] {
  const sections: Block[][] = [[]];
  for (const block of blocksOf(lines)) {
    if (block.type === 'heading') sections.push([]);
    sections.at(-1)!.push(block);
  }
  return sections.flatMap((section) => {
    const [heading] = section;
    const isUrgent = heading?.type === 'heading' && isUrgentHeading(heading.title);
    const items = isUrgent && urgentItems(lines, heading.end, section.at(-1)!.end);
    return items ? [heading, ...items] : section;
  });
}

/** Reads a `CHANGELOG-1.N.md`, or the Markdown notes of one release. */
export function parseNotesMarkdown(markdown: string): MarkdownNote[] {
  const lines = linesOf(markdown);
  const notes: MarkdownNote[] = [];
  let headings: Block[] = [];
  let version: string | null = null;
  for (const block of noteBlocks(lines)) {
    if (block.type === 'heading') {
      version = VERSION_HEADING.exec(block.title)?.[1] ?? version;
      headings = [...headings.filter(({ depth }) => depth < block.depth), block];
    }
    if (block.type !== 'item' && block.type !== 'paragraph') continue;
    const titles = headings.map(({ title }) => title.slice(0, 200));
    const source = itemText(lines.slice(block.start, block.end));
    if (CONTENTS_LINE.test(source)) continue;
    const entry = entryOf(source, titles);
    // A section's opening words and its lists of dependencies are no notes.
    const saysSomething = block.type === 'item' ? /\s/.test(entry.text) : LIFECYCLE_WORD.test(entry.text);
    const isNote = entry.prs.length > 0 || (saysSomething && !titles.some((title) => NOT_NOTES.test(title)));
    if (isNote && entry.text) notes.push({ ...entry, version });
  }
  return notes;
}
