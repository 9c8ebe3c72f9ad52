import { sumBy, uniq, words } from 'es-toolkit';
import type { Gate, Run } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { minorsBetween } from '@/lib/lifecycle/version';
import { nearestNames, squash } from './nearest';

export type Named = Pick<Gate, 'name' | 'aliases'> & { history: Pick<Run, 'from' | 'to'>[] };

const lifeOf = ({ history }: Named): number =>
  sumBy(history, ({ from, to }) => (to === null ? Infinity : minorsBetween(from, to) + 1));

/** Each name and alias, as written and squashed, with the place of its gate. */
const placesOf = oncePer((gates: Named[]) => {
  const placed = gates.map((gate, place) => ({ gate, place }));
  const shortLivedFirst = placed.toSorted((a, b) => lifeOf(a.gate) - lifeOf(b.gate) || 0);
  return {
    byName: new Map(placed.map(({ gate, place }) => [gate.name, place])),
    // Later entries win: a name over an alias, and of two spellings the one that lived longer.
    bySpelling: new Map([
      ...placed.flatMap(({ gate, place }) => gate.aliases.map((alias) => [squash(alias), place] as const)),
      ...shortLivedFirst.map(({ gate, place }) => [squash(gate.name), place] as const),
    ]),
  };
});

/** By name or alias, in any letter case. */
export function findGate<T extends Named>(gates: T[], text: string): T | undefined {
  const { byName, bySpelling } = placesOf(gates);
  return gates[byName.get(text) ?? bySpelling.get(squash(text)) ?? -1];
}

const MOST_WORDS = 12;
const nameWords = (name: string): string[] => words(name).map((word) => word.toLowerCase());
const wordsOfNames = oncePer((gates: Named[]) => uniq(gates.flatMap(({ name }) => nameWords(name))));

/** The gates whose name or alias the text may be a slip for, best first. */
export const misspeltGates = <T extends Named>(gates: T[], text: string, count: number): T[] =>
  nearestNames(text, [...placesOf(gates).bySpelling.keys()], count).map((name) => findGate(gates, name)!);

/** For a name that finds no gate: those it may be a slip for, then those that have its words, typos mended. */
export function nearestGates<T extends Named>(gates: T[], text: string, count: number): T[] {
  const mended = nameWords(text)
    .slice(0, MOST_WORDS)
    .map((word) => nearestNames(word, wordsOfNames(gates), 1)[0] ?? word);
  const hasAll = (name: string) => mended.length > 0 && mended.every((word) => squash(name).includes(word));
  const similar = gates.filter(({ name, aliases }) => [name, ...aliases].some(hasAll));
  const shortestFirst = similar.sort((a, b) => a.name.length - b.name.length);
  return uniq([...misspeltGates(gates, text, count), ...shortestFirst]).slice(0, count);
}
