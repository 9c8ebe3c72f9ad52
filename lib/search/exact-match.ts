// The names that a text spells out: a gate's, a field's, an option's or an API version's.
import { maxBy } from 'es-toolkit';
import { minorsBetween } from '@/lib/lifecycle/version';
import { matchField, readTyped, type Typed } from './field-match';
import { isCompound, type FieldTerm } from './field-terms';
import { findGate, misspeltGates, type Named } from './find-gate';
import { squash } from './nearest';
import type { Indexed, IndexedApi, IndexedOption, SearchIndex } from './search-index';

type Findable = Named & { fields?: FieldTerm[] };

export interface Match {
  score: number;
  /** Null where the name shows it. */
  why: string | null;
}

/** On the scale of ./field-match. Words add up to 50 in ./ranking, so from 150 on nothing else can come first. */
const NAME_SCORES = { exact: 400, blamed: 300, set: 200, removed: 150, named: 55, mentioned: 20 };

// An error quotes the whole flag, and then names the one gate at fault.
const BLAMED = /\b(?:feature[- ]?gate|invalid value of|missing bool value for):? +[\\"'`]*(\w+)/gi;
const SET = /\b(\w+)[\\"']* ?[=:] *[\\"']*(?:true|false)\b/gi;

// Each takes an edit distance to every name.
const MOST_SLIPS = 5;

const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name!);

/** The gates that a longer text names, weakest first. */
function namedIn<T extends Findable>(gates: T[], text: string, names: Set<string>): [T | undefined, Match][] {
  const found = (name: string, score: number, why: string): [T | undefined, Match] => [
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
      .map((name): [T | undefined, Match] => [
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
function matchFields({ fields = [], history }: Findable, typed: Typed): Match[] {
  const youth = minorsBetween('1.0', history[0]!.from) / 1000;
  return fields
    .flatMap((term) => matchField(term, typed) ?? [])
    .map(({ score, why }) => ({ score: score - youth, why }));
}

function matchGates<T extends Findable>(gates: T[], text: string): [T, Match][] {
  const typed = readTyped(text);
  const named = new Map(namedIn(gates, text, typed.names));
  const exact = findGate(gates, text);
  if (exact) {
    const why = squash(exact.name) === squash(text) ? null : `Also called ${text}`;
    named.set(exact, { score: NAME_SCORES.exact, why });
  } else if (/^\w+$/.test(text) && isCompound(text)) {
    for (const gate of misspeltGates(gates, text, 1)) named.set(gate, { score: NAME_SCORES.mentioned, why: null });
  }
  return gates.flatMap((gate) => {
    const all = [...(named.has(gate) ? [named.get(gate)!] : []), ...matchFields(gate, typed)];
    return all.length > 0 ? [[gate, maxBy(all, ({ score }) => score)!]] : [];
  });
}

/** The gates that guard a field or value that the text names, best first. */
export const gatesGuarding = <T extends Findable>(gates: T[], text: string): T[] =>
  matchGates(gates, text)
    .filter(([, { score }]) => score > NAME_SCORES.mentioned)
    .sort(([, a], [, b]) => b.score - a.score)
    .map(([gate]) => gate);

const REFUSED = /(?:unknown flag|not defined|unknown admission plugins?|^flag):? +[\\"'[]*-*([\w-]+)/gi;

/** A text's flags, plugins and API versions, each whole. */
const tokensOf = (text: string): Set<string> =>
  new Set(text.match(/[a-z\d.]+\/v\d\w*|-*\w[\w-]*/gi)?.map((token) => token.replace(/^-+/, '--')));

function optionScore({ option, removed }: IndexedOption, text: string, tokens: Set<string>): number {
  const [path, value] = option.name.split('=') as [string, string?];
  const name = option.kind === 'config-value' ? path.split('.').at(-1)! : path;
  const isAll = squash(text) === squash(option.name);
  // Without its dashes, only a name that is no plain word.
  const named = tokens.has(`--${name}`) || (tokens.has(name) && (/[-/]/.test(name) || isCompound(name)));
  if (!isAll && !(named && (!value || tokens.has(value)))) return 0;
  const context = 10 * +tokens.has(option.component) + +removed;
  if (captures(text, REFUSED).includes(name)) return NAME_SCORES.blamed + context;
  if (isAll) return (named ? NAME_SCORES.set : NAME_SCORES.mentioned) + context;
  return (removed ? NAME_SCORES.named : NAME_SCORES.mentioned) + context;
}

function apiScore({ label, apiKind, removed, gated }: IndexedApi, text: string, tokens: Set<string>): number {
  if (!tokens.has(label) || !label.includes('/')) return 0;
  if (text === label) return NAME_SCORES.set + +removed;
  if (!tokens.has(apiKind)) return removed ? NAME_SCORES.named : 0;
  // The gate of a gated kind tells more, and any manifest names a version that is fine.
  if (gated) return NAME_SCORES.named;
  return removed || /no matches for kind/i.test(text) ? NAME_SCORES.removed : 0;
}

export function matchNames({ gates, subjects }: SearchIndex, text: string): Map<Indexed, Match> {
  const tokens = tokensOf(text);
  const matches = new Map<Indexed, Match>(matchGates(gates, text));
  for (const subject of subjects) {
    const score =
      (subject.kind === 'Option' && optionScore(subject, text, tokens)) ||
      (subject.kind === 'API version' && apiScore(subject, text, tokens));
    if (score) matches.set(subject, { score, why: null });
  }
  return matches;
}
