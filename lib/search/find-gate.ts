import { sumBy } from 'es-toolkit';
import type { Gate } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { minorsBetween } from '@/lib/lifecycle/version';
import { squash } from './nearest';

export type Named = Pick<Gate, 'name' | 'aliases' | 'history'>;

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

/** Every name and alias, squashed. */
export const spellingsOf = (gates: Named[]): string[] => [...placesOf(gates).bySpelling.keys()];
