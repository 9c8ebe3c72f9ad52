import { matchGates, type GateMatch } from './gate-match';
import type { SearchIndex } from './search-index';

/** By name, best first. Null stands for an empty text, which every gate matches. */
export type GateMatches = Map<string, GateMatch> | null;

export function gateMatches({ gates }: SearchIndex, text: string): GateMatches {
  if (text.trim() === '') return null;
  const found = matchGates(gates, text).flatMap((match, place) =>
    match ? [[gates[place]!.name, match] as const] : [],
  );
  return new Map(found.sort(([, a], [, b]) => b.score - a.score));
}
