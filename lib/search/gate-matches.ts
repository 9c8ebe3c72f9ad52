import type { Match } from './exact-match';
import { readQuestion } from './question';
import { rank } from './ranking';
import type { SearchIndex } from './search-index';

/** By name, best first. Null stands for an empty text, which every gate matches. */
export type GateMatches = Map<string, Match> | null;

export const gateMatches = (index: SearchIndex, text: string): GateMatches =>
  new Map(
    rank(index, readQuestion(text, index).words).flatMap(({ subject, ...match }) =>
      subject.kind === 'Gate' ? [[subject.name, match]] : [],
    ),
  );
