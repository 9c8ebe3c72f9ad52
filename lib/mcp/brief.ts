import { truncate } from 'es-toolkit/compat';
import { publicOrigin } from '@/lib/config';
import type { Note } from '@/lib/lifecycle/model';
import type { Target } from '@/lib/lifecycle/releases';
import { noteWords, textCredit } from '@/lib/text/notes';
import { notePath } from '@/lib/urls';

const LONGEST_NOTE = 500;

export const urlOf = (path: string): string => publicOrigin() + path;

/** The link has the rest of a long note. */
export const briefNote = (note: Note) => ({
  release: note.release,
  words: truncate(noteWords(note), { length: LONGEST_NOTE, omission: '…' }),
  source: note.gist ? 'Model-written gist' : (note.text && textCredit(note)) || 'Made from its labels',
  ...(note.audience.length > 0 && { audience: note.audience }),
  url: urlOf(notePath(note)),
});

/** What each version's gates were read from, and the patch that was read. */
export const basesOf = (targets: Target[]) =>
  Object.fromEntries(targets.map(({ version, basis, observed }) => [version, { basis, observed }]));
