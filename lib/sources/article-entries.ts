import type { Line } from './article-lines';
import { itemText } from './markdown-blocks';
import { isUrgentHeading, kindOfHeading } from './note-entry';

/** One point that an article makes, with its sub-bullets and the author's remarks on it. */
export interface Passage {
  /** The heading of its section, or the words that introduce its list. */
  section: string;
  /** It has a heading of its own, so it may have ended the section above. */
  isHeaded: boolean;
  text: string;
  /** Its own words, without those of its sub-bullets. */
  lead: string;
}

interface Draft {
  section: string;
  lines: Line[];
  cites: boolean;
}

const CITATION = /[#＃][\d０-９]{3}|\/pull\/\d/;
const REMARK = /^\s*(?:- )?(?::pencil2?:|:memo:|📝|✏)/u;
const FINISHED = /[.!?)\]]$|[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}。）]/u;
const TERM = /[A-Za-z][\w-]{7,}/g;
const STEP_WORD = /\b(?:alpha|beta|GA|stable|graduat\w+|deprecat\w+|remov\w+|KEP)\b|アルファ|ベータ|昇格|安定版/i;
const GENERIC_WORDS =
  /\b(?:alpha|beta|GA|stable|graduat\w+|deprecat\w+|remov\w+|promot\w+|features?|gates?|new|to|in|and|or|the|of|kubernetes|enhancements?|highlights?|change(?:s|log)?|general availability|v?1\.\d+)\b|アルファ|ベータ|昇格|安定版|非推奨|削除|機能|追加|[ぁ-ん]|[^\p{L}]/giu;
const COMMON_SECTION =
  /^(?:intro|overview|summary|conclusion|other|misc|notes?\b|SIG[- ]|はじめに|概要|所感|総評|まとめ|おわりに|その他)/i;
const LONGEST_ENTRY = 200;

/** "Sidecar containers graduate to stable" says something itself; "Graduations to stable" only sorts what follows. */
function isTopic({ text, isMarked }: Line, next: Line | undefined): boolean {
  const namesSomething = /\b(?!ChangeLog)[A-Z][a-z]+[A-Z]\w+/.test(text);
  const opensProse = Boolean(isMarked) && next?.type === 'prose' && !CITATION.test(next.text);
  const onlySorts =
    isUrgentHeading(text) ||
    COMMON_SECTION.test(text) ||
    text.replace(GENERIC_WORDS, '').length <= 3 ||
    (kindOfHeading(text) !== undefined && !namesSomething && text.split(' ').length < 5);
  return !onlySorts && (namesSomething || opensProse || STEP_WORD.test(text));
}

const sharesTerm = (a: string, b: string): boolean =>
  (b.slice(0, 500).match(TERM) ?? []).some((term) => a.includes(term));

/** For each line: it stands in a run of lines that is a list whose top-level bullets were lost in saving. */
function inBareList(lines: Line[]): boolean[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    if (line.afterBlank || runs.length === 0) runs.push([]);
    runs.at(-1)!.push(line);
  }
  return runs.flatMap((run) => {
    const prose = run.filter(({ type }) => type === 'prose');
    const isList =
      run[0]!.type !== 'bullet' &&
      (prose.length < run.length || prose.filter(({ text }) => CITATION.test(text)).length > 1);
    return run.map(() => isList);
  });
}

function continues(draft: Draft, line: Line, isBareList: boolean): boolean {
  const [head, last] = [draft.lines[0]!, draft.lines.at(-1)!];
  const cites = CITATION.test(line.text);
  if (line.type === 'code' || REMARK.test(line.text)) return true;
  if (line.type === 'row' || head.type === 'row' || draft.lines.length >= LONGEST_ENTRY) return false;
  if (head.type === 'heading') return !(cites && line.indent === 0 && (draft.cites || line.type === 'bullet'));
  if (head.type === 'bullet') {
    if (line.indent > head.indent) return line.type !== 'bullet' || draft.cites || !cites;
    if (line.type === 'bullet') return false;
    // A paragraph under an item explains it, if it speaks of the same thing.
    return !line.afterBlank || (draft.cites && !cites && sharesTerm(head.text, line.text));
  }
  if (line.type === 'bullet') return !line.afterBlank && (draft.cites || !cites) && !/:$/.test(head.text);
  if (line.afterBlank) return false;
  return !isBareList || line.indent > 0 || (last.type === 'prose' && !FINISHED.test(last.text));
}

function passageOf({ section, lines }: Draft): Passage {
  const written = lines.flatMap((line, index) => {
    const text = line.type === 'heading' ? `**${line.text}**` : line.text;
    return index > 0 && (line.afterBlank || lines[index - 1]!.type === 'heading') ? ['', text] : text;
  });
  const firstSub = lines.findIndex(({ type }, index) => index > 0 && type === 'bullet');
  const lead = lines.slice(0, firstSub < 0 ? undefined : firstSub).map(({ text }) => text);
  const row =
    lines[0]!.type === 'row' &&
    written[0]!
      .split('|')
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(' · ');
  return { section, isHeaded: lines[0]!.type === 'heading', text: row || itemText(written), lead: lead.join('\n') };
}

export function passagesOf(lines: Line[]): Passage[] {
  const drafts: Draft[] = [];
  const bare = inBareList(lines);
  let [section, leadIn] = ['', ''];
  let open: Draft | undefined;
  lines.forEach((line, index) => {
    const cites = CITATION.test(line.text);
    if (line.type !== 'heading' && open && continues(open, line, bare[index]!)) {
      open.lines.push(line);
      open.cites ||= cites;
    } else if (line.type === 'heading' && !isTopic(line, lines[index + 1])) {
      [section, leadIn, open] = [line.text, '', undefined];
    } else if (line.type !== 'code') {
      if (line.type !== 'bullet')
        leadIn = line.type === 'prose' && /[:：]$/.test(line.text) && STEP_WORD.test(line.text) ? line.text : '';
      drafts.push((open = { section: (line.type === 'bullet' && leadIn) || section, lines: [line], cites }));
    }
  });
  return drafts.map(passageOf);
}
