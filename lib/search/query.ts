import { quoted } from '@/lib/text/wording';
import { nearestNames } from './nearest';

/** A URL's query, as Next gives it. */
export type Query = Record<string, string | string[] | null | undefined>;

export const queryOf = (params: URLSearchParams): Query =>
  Object.fromEntries([...params.keys()].map((name) => [name, params.getAll(name)]));

/** Long enough for a pasted error. */
export const LONGEST_SEARCH = 2000;

type Spelling = (value: string) => string | null;

const MOST_LISTED = 12;

/** What to write in place of a value that is not known. */
function advice(value: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  // One release is no slip for another.
  const [near] = /\d/.test(value) ? [] : nearestNames(value, [...known], 1);
  if (near) return ` Did you mean ${near}?`;
  return known.length > MOST_LISTED
    ? ` Use one such as ${known[0]} or ${known.at(-1)}.`
    : ` Use one of: ${known.join(', ')}.`;
}

/** Reads filters from a query. A value that cannot be used is left out, and named in `problems`. */
export function queryReader(query: Query) {
  const problems: string[] = [];
  const written = (name: string) => [query[name] ?? []].flat();

  /** The values that `find` knows, as it spells them. */
  function list<T extends string>(name: string, find: (value: string) => T | undefined, known: readonly T[] = []): T[] {
    const values = written(name)
      .flatMap((value) => value.split(','))
      .map((value) => value.trim())
      .filter(Boolean);
    const found = values.flatMap((value) => {
      const match = find(value);
      if (!match) problems.push(`${quoted(value)} is not a known value of “${name}”.${advice(value, known)}`);
      return match ?? [];
    });
    return [...new Set(found)];
  }

  const some = <T extends string>(name: string, known: readonly T[], spell: Spelling = (value) => value): T[] =>
    list(name, (value) => known.find((candidate) => candidate.toLowerCase() === spell(value.toLowerCase())), known);

  function one<T extends string>(name: string, known: readonly T[], spell?: Spelling): T | null {
    const [first = null, ...others] = some(name, known, spell);
    for (const other of others) problems.push(`“${name}” takes one value, so ${quoted(other)} is one too many.`);
    return first;
  }

  function text(name: string, longest = LONGEST_SEARCH): string {
    const value = written(name).join(' ');
    if (value.length > longest) problems.push(`“${name}” takes at most ${longest} characters.`);
    return value.slice(0, longest);
  }

  return { problems, list, some, one, text };
}

/** "SIG Apps" and `sig-apps` both mean `apps`. */
export const sigSpelling: Spelling = (value) => value.replace(/^sig[-/ ]/, '').replaceAll(' ', '-');

/** The number in `#128247`, `PR 128247` or a pull request's address. */
export const pullRequestIn = (text: string): number | null =>
  Number(/^(?:pr\W*|#|\S*\/pull\/)?(\d{1,9})\/?$/i.exec(text.trim())?.[1]) || null;
