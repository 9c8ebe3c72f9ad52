import { distance } from 'fastest-levenshtein';

/** Letters and digits only, so that "in place" and `InPlace` meet. */
export const squash = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const LONGEST_NAME = 100;

/** The names that `text` may be a slip for, best first. Empty where none is close. */
export function nearestNames(text: string, names: string[], count: number): string[] {
  const typed = squash(text.slice(0, LONGEST_NAME));
  // Two swapped letters are two edits, so a word of seven letters is allowed two.
  const allowed = Math.floor((typed.length + 1) / 4);
  return names
    .map((name) => ({ name, edits: distance(typed, squash(name)) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, count)
    .map(({ name }) => name);
}
