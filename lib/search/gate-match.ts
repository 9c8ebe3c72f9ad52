import { maxBy } from 'es-toolkit';
import type { Gate } from '@/lib/lifecycle/model';
import { minorsBetween } from '@/lib/lifecycle/version';
import { matchField, readTyped, type Typed } from './field-match';
import { isCompound, type FieldTerm } from './field-terms';
import { findGate, misspeltGates, type Named } from './find-gate';
import { MATCH, matchesAmong } from './text-match';

export type Findable = Named & Pick<Gate, 'summary'> & { fields?: FieldTerm[] };

export interface GateMatch {
  /** Out of 100. */
  score: number;
  /** Null where the gate's name shows it. */
  why: string | null;
}

/** On the scale that ./field-match uses too. */
export const NAME_SCORES = { exact: 100, blamed: 95, set: 90, named: 55, words: 20, summary: 10 };

const BY_WORDS: Record<number, GateMatch> = {
  [MATCH.exact]: { score: NAME_SCORES.exact, why: null },
  [MATCH.name]: { score: NAME_SCORES.words, why: null },
  [MATCH.summary]: { score: NAME_SCORES.summary, why: 'Its summary has these words' },
};

// An error quotes the whole flag, and then names the one gate at fault.
const BLAMED = /\b(?:feature[- ]?gate|invalid value of|missing bool value for):? +[\\"'`]*(\w+)/gi;
const SET = /\b(\w+)[\\"']* ?[=:] *[\\"']*(?:true|false)\b/gi;

// Each takes an edit distance to every name.
const MOST_SLIPS = 5;

const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name!);

/** The gates that a longer text names, weakest first. */
function namedIn<T extends Findable>(gates: T[], text: string, names: Set<string>): [T | undefined, GateMatch][] {
  const found = (name: string, score: number, why: string): [T | undefined, GateMatch] => [
    findGate(gates, name),
    { score, why },
  ];
  const blamed = captures(text, BLAMED);
  const slips = [...captures(text, SET), ...blamed].filter(
    (name) => /^[A-Z]/.test(name) && isCompound(name) && !findGate(gates, name),
  );
  return [
    ...[...names]
      .filter((name) => /^[A-Z]\w*[A-Z]/.test(name))
      .map((name) => found(name, NAME_SCORES.named, `The text names ${name}`)),
    ...slips
      .slice(-MOST_SLIPS)
      .map((name): [T | undefined, GateMatch] => [
        misspeltGates(gates, name, 1)[0],
        { score: blamed.includes(name) ? NAME_SCORES.blamed : NAME_SCORES.named, why: `${name} may be a slip for it` },
      ]),
    // In a manifest, a key in lower case is a field.
    ...captures(text, SET)
      .filter((name) => /^[A-Z]/.test(name) || text.includes(`${name}=`))
      .map((name) => found(name, NAME_SCORES.set, `The text sets ${name}`)),
    ...blamed.map((name) => found(name, NAME_SCORES.blamed, `The text is about the gate ${name}`)),
  ];
}

/** Of gates that match equally, the oldest brought the field, and the others extend it. */
function matchFields({ fields = [], history }: Findable, typed: Typed): GateMatch[] {
  const youth = minorsBetween('1.0', history[0]!.from) / 1000;
  return fields
    .flatMap((term) => matchField(term, typed) ?? [])
    .map(({ score, why }) => ({ score: score - youth, why }));
}

/** For each gate, how well it answers a name, some words, a field, a value, a setting or an error; else null. */
export function matchGates(gates: Findable[], text: string): (GateMatch | null)[] {
  const byWords = matchesAmong(gates, text);
  if (text.trim() === '') return gates.map(() => BY_WORDS[MATCH.exact]!);
  const typed = readTyped(text);
  const named = new Map(namedIn(gates, text, typed.names));
  return gates.map((gate, place) => {
    const all = [BY_WORDS[byWords[place]!], named.get(gate), ...matchFields(gate, typed)];
    return (
      maxBy(
        all.filter((match) => !!match),
        ({ score }) => score,
      ) ?? null
    );
  });
}
