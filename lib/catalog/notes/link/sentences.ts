import { once } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { claimsIn, claimsOfSection, type Claims } from './claims';
import type { Mention, NameFinder } from './names';

export interface Reference extends Mention {
  /** The sentence calls it a gate, or sets it as one. */
  asGate: boolean;
}

export interface Sentence {
  text: string;
  references: Reference[];
  speaksOfGates: boolean;
  claims: () => Claims;
}

const LONGEST_SENTENCE = 2000;
const GATE = String.raw`(?:feature[ -]?(?:gate|flag)s?|\bgate[sd]?\b|フィーチャー?[ ・]?ゲート|機能ゲート)`;
const SPEAKS_OF_GATES = new RegExp(`${GATE}|=(?:true|false)`, 'i');
const GATE_BEFORE = new RegExp(String.raw`${GATE}(?:\W|named|called|by|for|is|are|の){0,9}$`, 'i');
const GATE_AFTER = new RegExp(String.raw`^(?:\W|alpha|beta|GA|kubelet|の){0,9}${GATE}`, 'i');
const INTRODUCES_GATES = /\bfeature[ -]?gates\b(?:[^.:]|\.\d){0,100}: [-+] $/i;
const LIST_SEPARATOR = /^(?:\W|and|or|と|および){1,9}$/;

/** Markup, addresses and annotation keys hold words that the note does not say. */
const plainText = (markdown: string): string =>
  markdown
    .normalize('NFKC')
    .replace(/https?:\/\/[^\s)]+|\b(?:alpha|beta)\.(?:kubernetes|k8s)\.io/g, ' ')
    .replace(/[`*"“”\\]|&#3[49];/g, '');

// A list stays with the words that introduce it, unless its items are sentences themselves.
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc)\.)\s+|。|(?<!:\n?)\n(?=\s{0,9}(?:[-+] )?\S{1,80}(?: \S{1,80}){3})(?=\s{0,9}(?:[-+] |[A-Z]))/;

/** In "the A, B and C feature gates", the words reach every name of the list. */
function markGates(text: string, mentions: Mention[]): Reference[] {
  const lists: Mention[][] = [];
  for (const mention of mentions) {
    const previous = lists.at(-1)?.at(-1);
    const continues =
      previous && (previous.start === mention.start || LIST_SEPARATOR.test(text.slice(previous.end, mention.start)));
    if (continues) lists.at(-1)!.push(mention);
    else lists.push([mention]);
  }
  return lists.flatMap((list) => {
    const [start, end] = [list[0]!.start, list.at(-1)!.end];
    const asGate =
      GATE_BEFORE.test(text.slice(Math.max(0, start - 40), start)) ||
      INTRODUCES_GATES.test(text.slice(Math.max(0, start - 130), start)) ||
      GATE_AFTER.test(text.slice(end, end + 40));
    const isSet = (one: Mention) =>
      /^[A-Z]\w+$/.test(one.written) && /^=(?:true|false)/.test(text.slice(one.end, one.end + 6));
    return list.map((mention) => ({ ...mention, asGate: asGate || isSet(mention) }));
  });
}

/** An entry's first sentence takes its section's claims, but a stage of its own overrules the section's. */
function claimsUnder(section: string, text: string, release: string): Claims {
  const own = claimsIn(text, release);
  if (!section) return own;
  const inherited = claimsOfSection(section, release).filter((claim) => claim === 'removed' || own.hinted.size === 0);
  return { stated: new Set([...own.stated, ...inherited]), hinted: new Set([...own.hinted, ...inherited]) };
}

export function sentencesOf(note: Pick<Note, 'text' | 'release'>, heading: string, findNames: NameFinder): Sentence[] {
  return plainText(note.text ?? '')
    .split(SENTENCE_END)
    .map((words, index) => {
      const section = index === 0 ? heading.slice(0, 200) : '';
      const text = words.replace(/\s+/g, ' ').trim().slice(0, LONGEST_SENTENCE);
      const speaksOfGates = SPEAKS_OF_GATES.test(`${section} ${text}`);
      const references = markGates(
        text,
        findNames(text, speaksOfGates || /feature|graduat|promot|機能|昇格/i.test(text)),
      );
      return { text, references, speaksOfGates, claims: once(() => claimsUnder(section, text, note.release)) };
    })
    .filter(({ text }) => text);
}
