import type { Step } from './changes';
import type { Note, NoteLink } from './model';
import { minorOf } from './version';

export function notesByGate(notes: Note[]): Map<string, Note[]> {
  const byGate = new Map<string, Note[]>();
  for (const note of notes) {
    for (const { gate } of note.links) {
      if (!byGate.has(gate)) byGate.set(gate, []);
      byGate.get(gate)!.push(note);
    }
  }
  return byGate;
}

export const linkTo = (note: Note, gate: string): NoteLink | undefined => note.links.find((link) => link.gate === gate);

/** The official notes that made a step: those of its release, or for a patch's step those backported to its minor. */
export function notesThatMade(step: Step, notes: Note[]): Note[] {
  const inPatch = step.release !== minorOf(step.release);
  const madeHere = (note: Note) =>
    inPatch ? note.backports.some((patch) => minorOf(patch) === minorOf(step.release)) : note.release === step.release;
  return wordsFirst(notes.filter((note) => note.article === null && linkTo(note, step.gate)?.made && madeHere(note)));
}

export const hasWords = (note: Pick<Note, 'gist' | 'text'>): boolean => Boolean(note.gist || note.text);

/** Otherwise in the order given. */
export const wordsFirst = <T extends Note>(notes: T[]): T[] => notes.toSorted((a, b) => +hasWords(b) - +hasWords(a));

/** The patches of its own minor that a note came with. */
export const patchesOf = ({ backports, release }: Note): string[] =>
  backports.filter((patch) => minorOf(patch) === release);
