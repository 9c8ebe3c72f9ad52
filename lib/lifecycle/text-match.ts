import { uniq } from 'es-toolkit';
import type { Gate } from './model';
import { squash } from './nearest';

type Searchable = Pick<Gate, 'name' | 'aliases' | 'summary'>;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A gate's text, ready to be searched. */
export interface Haystack {
  names: string;
  summary: string;
}

// Text is scanned for a pattern's first character. The mark follows the word's, since it would match at every word.
const beginningOf = (word: string): string => `${word[0]}^${word.slice(1)}`;

const haystacks = new WeakMap<Searchable, Haystack>();

export function haystackOf(gate: Searchable): Haystack {
  if (!haystacks.has(gate)) {
    const names = ['', ...[gate.name, ...gate.aliases].map(squash), ''].join('|');
    haystacks.set(gate, {
      names,
      summary: uniq(wordsOf(gate.summary ?? ''))
        .map(beginningOf)
        .join(' '),
    });
  }
  return haystacks.get(gate)!;
}

/** Lower is better. */
export const MATCH = { exact: 0, name: 1, summary: 2, none: 3 } as const;

/** Every word must be part of the name or an alias, or begin a word of the summary. */
export function haystackMatcher(text: string): (haystack: Haystack) => number {
  if (text.trim() === '') return () => MATCH.exact;
  const words = wordsOf(text);
  if (words.length === 0) return () => MATCH.none;
  const whole = `|${words.join('')}|`;
  const sought = words.map((word) => ({ word, beginning: beginningOf(word) }));
  return ({ names, summary }) => {
    let inSummary = false;
    for (const { word, beginning } of sought) {
      if (names.includes(word)) continue;
      if (!summary.includes(beginning)) return MATCH.none;
      inSummary = true;
    }
    return inSummary ? MATCH.summary : names.includes(whole) ? MATCH.exact : MATCH.name;
  };
}

export function textMatcher(text: string): (gate: Searchable) => number {
  const match = haystackMatcher(text);
  return (gate) => match(haystackOf(gate));
}
