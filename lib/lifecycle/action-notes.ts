import type { Catalog, Note } from './model';
import { wordsFirst } from './notes';
import { withConcerns, type SigNote } from './sig-notes';
import { addMinors, compareVersions, minorOf } from './version';

type Dated = Pick<Note, 'release' | 'backports'>;

function isIn(version: string, { release, backports }: Dated): boolean {
  const patches = backports.filter((patch) => minorOf(patch) === minorOf(version));
  if (patches.length > 0) return patches.some((patch) => compareVersions(patch, version) <= 0);
  return compareVersions(release, minorOf(version)) <= 0;
}

/** The notes that one of two versions has and the other lacks. */
export function notesBetween<T extends Dated>(notes: T[], from: string, to: string): T[] {
  if (from === to) return [];
  const [older, newer] = [from, to].sort(compareVersions) as [string, string];
  // Whoever names no patch may run the first, and so lack what was backported.
  const start = older === minorOf(older) ? `${older}.0` : older;
  return notes.filter((note) => isIn(newer, note) && !isIn(start, note));
}

/**
 * The official notes that require action and lie between two versions, oldest first. A downgrade has the same
 * notes as the upgrade that it undoes. Narrow them with `concerning`.
 */
export function actionNotesOn({ notes, gates }: Pick<Catalog, 'notes' | 'gates'>, from: string, to: string): SigNote[] {
  const calling = notes.filter((note) => note.actionRequired && note.article === null);
  const onTheWay = notesBetween(calling, from, to);
  return withConcerns(wordsFirst(onTheWay.sort((a, b) => compareVersions(a.release, b.release))), gates);
}

/** The same for arriving at a version from the minor before. */
export const actionNotesIn = (catalog: Pick<Catalog, 'notes' | 'gates'>, version: string): SigNote[] =>
  actionNotesOn(catalog, addMinors(minorOf(version), -1), version);
