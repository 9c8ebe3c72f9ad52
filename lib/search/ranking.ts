import { truncate } from 'es-toolkit/compat';
import { matchNames, type Match } from './exact-match';
import type { Indexed, SearchIndex } from './search-index';
import { matchWords, type WordMatch } from './word-match';

interface Ranked extends Match {
  subject: Indexed;
}

/** What the best match of the words adds to a score of ./exact-match. In a lone name or path they only break ties. */
const WORDS_SCORE = { inText: 50, inName: 0.01 };

/** A match of the words is dropped below this share of the best, unless its name has them all. */
const LEAST_OF_BEST = 0.25;

const LONGEST_QUOTE = 100;

function describeSymptom(symptom: WordMatch['symptom']): string | null {
  if (!symptom || symptom.kind === 'wish') return null;
  const what = symptom.kind === 'error' ? 'An error' : 'A symptom';
  const quote = truncate(symptom.text, { length: LONGEST_QUOTE, omission: '…', separator: ' ' });
  return `${what}${symptom.when ? ` with the gate ${symptom.when}` : ''}${symptom.readIn ? '' : ' (model-written)'}: “${quote}”`;
}

/** The one ranking: everything that a question's words find, best first. */
export function rank(index: SearchIndex, words: string): Ranked[] {
  const [byName, byWords] = [matchNames(index, words), matchWords(index, words)];
  const best = Math.max(0, ...[...byWords.values()].map(({ score }) => score));
  const scale = byName.size > 0 && !/\s/.test(words) ? WORDS_SCORE.inName : WORDS_SCORE.inText;
  return [...new Set([...byName.keys(), ...byWords.keys()])]
    .flatMap((subject) => {
      const [name, match] = [byName.get(subject), byWords.get(subject)];
      const share = match ? match.score / best : 0;
      if (!name && !match?.named && share < LEAST_OF_BEST) return [];
      return { subject, score: (name?.score ?? 0) + share * scale, why: name?.why ?? describeSymptom(match?.symptom) };
    })
    .sort((a, b) => b.score - a.score);
}
