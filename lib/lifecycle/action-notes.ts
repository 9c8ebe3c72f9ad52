import { sortBy } from 'es-toolkit';
import { AUDIENCES, type Catalog, type Note } from './model';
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

/** Only those who write plugins, drivers or clients have anything to do. */
export const isForExtensionAuthors = ({ audience }: Pick<Note, 'audience'>): boolean =>
  audience.length > 0 && audience.every((one) => one === 'extension-author');

/**
 * The official notes that require action and lie between two versions: operators' first, then by age. A downgrade has
 * the notes of the upgrade that it undoes, after those that endanger it. Narrow them with `concerning`.
 */
export function actionNotesOn({ notes, gates }: Pick<Catalog, 'notes' | 'gates'>, from: string, to: string): SigNote[] {
  const endangers = (note: Note) => note.downgrade !== null && compareVersions(to, from) < 0;
  const calling = notes.filter((note) => (note.actionRequired || endangers(note)) && note.article === null);
  const byAge = notesBetween(calling, from, to).sort((a, b) => compareVersions(a.release, b.release));
  const rankOf = (note: Note) =>
    endangers(note)
      ? -1
      : Math.max(
          0,
          AUDIENCES.findIndex((one) => note.audience.includes(one)),
        );
  return withConcerns(sortBy(wordsFirst(byAge), [rankOf]), gates);
}

/** The same for arriving at a version from the minor before. */
export const actionNotesIn = (catalog: Pick<Catalog, 'notes' | 'gates'>, version: string): SigNote[] =>
  actionNotesOn(catalog, addMinors(minorOf(version), -1), version);
