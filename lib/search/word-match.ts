import { maxBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import type MiniSearch from 'minisearch';
import type { SearchOptions, SearchResult } from 'minisearch';
import type { Symptom } from '@/lib/lifecycle/symptoms';
import type { Document, Indexed, SearchIndex } from './search-index';
import { isTelling, japaneseTerms, latinWords, partsOf, stemOf } from './terms';

export interface WordMatch {
  score: number;
  /** Its name has every word. */
  named: boolean;
  /** The one that the text mostly repeats. */
  symptom?: Omit<Symptom, 'about'>;
}

/** One word of the text, and the documents that have it. */
interface Lookup {
  term: string;
  hits: SearchResult[];
  /** How much it tells: its inverse document frequency. */
  rarity: number;
}

const BOOST = { name: 1.5, summary: 1, symptoms: 1, related: 0.6, notes: 0.4, symptom: 1 };
const AS_IT_IS: SearchOptions = { tokenize: (term) => [term], boost: BOOST };

/** A word that nothing has counts this many times the rarest against every match, which is what stops nonsense. */
const UNKNOWN_WORD = 1.3;
/** A match must have this share of what the text tells, or most of one symptom. */
const LEAST_SHARE = { ofFew: 0.4, ofSeveral: 0.28 };
const MOST_OF_A_SYMPTOM = 0.6;
const SEVERAL_WORDS = 3;

function lookUp(words: MiniSearch<Document>, term: string, hits: SearchResult[]): Lookup {
  const rarity = Math.log(words.documentCount / Math.max(hits.length, 1));
  return { term, hits, rarity: hits.length > 0 ? rarity : rarity * UNKNOWN_WORD };
}

/** A word that the index lacks may be a name to take apart, or a slip. The last word may be half typed. */
function lookUpWord(words: MiniSearch<Document>, word: string, isLast: boolean): Lookup[] {
  const term = stemOf(word);
  const search = (options: SearchOptions = {}) => words.search(term, { ...AS_IT_IS, ...options });
  const begun = (fields?: string[]) => search({ prefix: true, ...(fields && { fields }) });
  const exact = search();
  if (exact.length > 0) return [lookUp(words, term, uniqBy([...exact, ...(isLast ? begun(['name']) : [])], idOf))];
  const completed = isLast ? begun() : [];
  if (completed.length > 0) return [lookUp(words, term, completed)];
  const parts = partsOf(word);
  if (parts.length > 1) return parts.filter(isTelling).flatMap((part) => lookUpWord(words, part, false));
  // A number or a generated name says nothing, for or against.
  if (/\d/.test(word)) return [];
  const edits = term.length > 8 ? 2 : +(term.length > 5);
  return [lookUp(words, term, edits > 0 ? search({ fuzzy: edits }) : [])];
}

const idOf = ({ id }: SearchResult) => id as string;

function lookUpText({ english, japanese }: SearchIndex, text: string): Lookup[] {
  const all = latinWords(text);
  const telling = all.filter(isTelling);
  // "in" and "s" say nothing in a question, but alone they begin a name.
  const words = uniq(all.length === 1 ? all : telling);
  const unfinished = /\w$/.test(text) && words.length <= 3 ? all.at(-1) : undefined;
  return uniqBy(
    [
      ...words.flatMap((word) => lookUpWord(english, word, word === unfinished)),
      ...japaneseTerms(text).flatMap((term) =>
        japanese ? lookUp(japanese, term, japanese.search(term, AS_IT_IS)) : [],
      ),
    ],
    ({ term }) => term,
  );
}

interface Tally {
  score: number;
  rarity: number;
  words: number;
  wordsInName: number;
}

function tally(lookups: Lookup[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { hits, rarity } of lookups) {
    for (const hit of hits) {
      const sum = tallies.get(idOf(hit)) ?? { score: 0, rarity: 0, words: 0, wordsInName: 0 };
      sum.score += hit.score;
      sum.rarity += rarity;
      sum.words++;
      sum.wordsInName += +Object.values(hit.match).some((fields) => fields.includes('name'));
      tallies.set(idOf(hit), sum);
    }
  }
  return tallies;
}

/** A pasted error is mostly noise, so it is judged by how much of a known message it holds. */
function closestSymptom(subject: Indexed, tallies: Map<string, Tally>) {
  const found = (subject.symptoms ?? []).flatMap((symptom, place) => {
    const sum = tallies.get(`${subject.id}#${place}`);
    if (!sum || sum.words < 2) return [];
    const share = Math.min(1, sum.words / uniq(latinWords(symptom.text).filter(isTelling).map(stemOf)).length);
    const repeated = share >= MOST_OF_A_SYMPTOM && sum.words >= SEVERAL_WORDS;
    return { symptom, repeated, score: sum.score * share };
  });
  return maxBy(found, ({ score }) => score);
}

/** What the index finds for a text's words. */
export function matchWords(index: SearchIndex, text: string): Map<Indexed, WordMatch> {
  const lookups = lookUpText(index, text);
  const told = sumBy(lookups, ({ rarity }) => rarity);
  const tallies = tally(lookups);
  const matches = new Map<Indexed, WordMatch>();
  for (const [id, sum] of tallies) {
    const subject = index.byId.get(id);
    if (!subject) continue;
    const [share, closest] = [sum.rarity / told, closestSymptom(subject, tallies)];
    const leastShare = sum.words >= SEVERAL_WORDS ? LEAST_SHARE.ofSeveral : LEAST_SHARE.ofFew;
    if (share < leastShare && !closest?.repeated) continue;
    matches.set(subject, {
      score: (sum.score + (closest?.score ?? 0)) * share * subject.weight,
      named: sum.wordsInName === lookups.length,
      symptom: closest?.repeated ? closest.symptom : undefined,
    });
  }
  return matches;
}
