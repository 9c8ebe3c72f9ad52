import type { Note, NoteLink } from './model';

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
