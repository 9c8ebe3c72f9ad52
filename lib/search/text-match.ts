import { uniq } from 'es-toolkit';
import type { Gate } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { squash } from './nearest';
import { placesBy } from './places';

type Searchable = Pick<Gate, 'name' | 'aliases'> & Partial<Pick<Gate, 'summary'>>;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const indexOf = oncePer((gates: Searchable[]) => ({
  names: gates.map(({ name, aliases }) => ['', ...[name, ...aliases].map(squash), ''].join('|')),
  summaryWords: [...placesBy(gates, ({ summary }) => uniq(wordsOf(summary ?? '')))],
}));

/** How well a gate matches, best first. */
export const MATCH = { exact: 0, name: 1, summary: 2, none: 3 } as const;

/** A `MATCH` for each gate. Every word must be part of the name or an alias, or begin a word of the summary. */
export function matchesAmong(gates: Searchable[], text: string): Uint8Array {
  const { names, summaryWords } = indexOf(gates);
  const matches = new Uint8Array(gates.length);
  if (text.trim() === '') return matches.fill(MATCH.exact);
  const words = wordsOf(text);
  if (words.length === 0) return matches.fill(MATCH.none);

  matches.fill(MATCH.name);
  for (const word of uniq(words)) {
    const elsewhere = new Uint8Array(gates.length).fill(MATCH.none);
    for (const [, places] of summaryWords.filter((entry) => entry[0].startsWith(word))) {
      for (const place of places) elsewhere[place] = MATCH.summary;
    }
    names.forEach((name, place) => {
      if (matches[place]! < elsewhere[place]! && !name.includes(word)) matches[place] = elsewhere[place]!;
    });
  }
  const whole = `|${words.join('')}|`;
  return matches.map((match, place) => (match === MATCH.name && names[place]!.includes(whole) ? MATCH.exact : match));
}

/** The gates whose name or alias has every word. */
export function namedBy<T extends Searchable>(gates: T[], text: string): T[] {
  const matches = matchesAmong(gates, text);
  return gates.filter((_, place) => matches[place]! <= MATCH.name);
}
