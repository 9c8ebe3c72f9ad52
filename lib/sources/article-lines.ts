import { blocksOf, indentOf, linesOf } from './markdown-blocks';
import { kindOfHeading } from './note-entry';

/** One line of an article that is neither blank nor page furniture. */
export interface Line {
  type: 'heading' | 'bullet' | 'prose' | 'code' | 'row';
  /** Markdown says that it is a heading; in plain text that is a guess. */
  isMarked?: boolean;
  /** With its indentation, and any bullet written as `- `. A heading has only its words. */
  text: string;
  indent: number;
  afterBlank: boolean;
}

const FURNITURE = new RegExp(
  `^(?:${[
    String.raw`[\d,.]{1,9}k?(?: (?:likes?|views?|comments?|claps?|min(?:ute)?s? read))?`,
    '(?:log ?in|sign ?(?:up|in)|ログイン|新規登録|ユーザー?登録|[ /|])+',
    'delete article|cancel ?delete|go to list of .*|deleted articles cannot.*|draft of this article.*',
    'are you sure you want to delete.*|more than \\d+ years? ha(?:s|ve) passed.*|この記事は最終更新日から.*',
    '(?:last updated|posted|published|updated)(?: at| on|:).{0,60}|(?:投稿日|最終更新日?|更新日|公開日).{0,40}',
    'share(?: on \\w+| this.{0,20})?|tweet|follow|subscribe.{0,40}|skip to (?:main )?content|back to top|home|menu|search',
    '(?:©|copyright ).{0,100}|.{0,60}all rights reserved.?|.{0,60}(?:use|uses|accept(?: all)?) cookies.{0,120}|privacy(?: policy)?|terms of (?:use|service)',
    String.raw`:::.{0,40}|!\[.{0,200}\]\(\S{1,400}\)|\S{1,120}\.(?:png|jpe?g|gif|svg)|\[.{1,200}\]\(#.{0,200}\)|\[.{1,100}\]: \S+`,
  ].join('|')})$`,
  'i',
);
// Everything from one of these on is the site's.
const FOOTER =
  /^(?:register as a new user|新規登録して、もっと便利に|related (?:posts|articles)$|関連記事$|leave a (?:comment|reply)$)/i;
const BYLINE = /^(?:@|(?:by|authors?:|written by) @?)([\w-]{1,39}(?: [A-Z][\w-]{1,30}){0,2})(?:$|\s?[(|,·])/i;

const BULLET = /^(\s{0,40})(?:[-*+]\s+|\d{1,2}[.)]\s+|[•・◦▪●○■‣]\s*)(?=\S)/;
const SENTENCE_MARK = /[。.!?！？、,:：]$|。|#\d|https?:\/\/|(?:ました|ます|です|ません|でした)$/;
const PROMPT = /^\$ \S/;

export const isNoSentence = (words: string): boolean =>
  words.length <= 100 && words.split(' ').length <= 14 && !SENTENCE_MARK.test(words);

/** Text saved from a page has no mark for a heading, but a short line that is no sentence and stands apart is one. */
const isPlainHeading = (words: string, before: string, after: string): boolean =>
  isNoSentence(words) &&
  !before.trim() &&
  (!after.trim() || BULLET.test(after) || (words.split(' ').length < 4 && kindOfHeading(words) !== undefined));

/** What Markdown's own marks say of each line: fences, tables and headings. */
function markedLines(lines: string[]): Map<number, Line['type'] | 'markup'> {
  const marks = new Map<number, Line['type'] | 'markup'>();
  for (const { type, start, end } of blocksOf(lines)) {
    for (let index = start; index < end; index++) {
      if (type === 'code') marks.set(index, 'code');
      else if (type === 'table') marks.set(index, index - start < 2 ? 'markup' : 'row');
      else if (type === 'other' && /^\s*(?:<|[-*_ ]{3,}$)/.test(lines[index]!)) marks.set(index, 'markup');
      else if (type === 'heading' && end - start <= 2) marks.set(index, index === start ? 'heading' : 'markup');
    }
  }
  return marks;
}

const headingWords = (line: string): string => line.replace(/^[#*\s]+|(?<=[^#*\s])[#*\s]{1,20}$/g, '');

/** An article's own lines, and the first byline among the furniture. */
export function articleLines(body: string): { lines: Line[]; byline: string | null } {
  const source = linesOf(body).map((line) => line.replaceAll('\t', '    ').replaceAll('\u00A0', ' '));
  const marks = markedLines(source);
  const lines: Line[] = [];
  let byline: string | null = null;
  let inConsole = false;
  for (const [index, raw] of source.entries()) {
    const [words, before = '', after = '', mark] = [raw.trim(), source[index - 1], source[index + 1], marks.get(index)];
    inConsole = words !== '' && mark !== 'code' && (inConsole || PROMPT.test(raw));
    if (!words || (mark === 'markup' && !inConsole)) continue;
    const place = { indent: indentOf(raw), afterBlank: !before.trim() };
    if (mark === 'code' || inConsole) {
      lines.push({ type: 'code', text: inConsole ? `    ${raw}` : raw, ...place });
      continue;
    }
    const bare = words.length > 500 ? '' : headingWords(words.replace(BULLET, ''));
    if (FOOTER.test(bare) && index > source.length / 2) break;
    const author = lines.length < 4 && bare.length < 80 ? BYLINE.exec(bare)?.[1] : undefined;
    byline ??= author ?? null;
    if (author || FURNITURE.test(bare)) continue;
    if (mark === 'row') lines.push({ type: 'row', text: raw, ...place });
    else if (mark === 'heading') lines.push({ type: 'heading', isMarked: true, text: bare, ...place });
    else if (BULLET.test(raw)) lines.push({ type: 'bullet', text: raw.replace(BULLET, '$1- '), ...place });
    else if (place.indent === 0 && isPlainHeading(bare || words, before, after))
      lines.push({ type: 'heading', text: bare, ...place });
    else lines.push({ type: 'prose', text: raw, ...place });
  }
  return { lines, byline };
}
