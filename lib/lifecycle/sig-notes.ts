import { uniq } from 'es-toolkit';
import type { Gate, Note } from './model';

/** A note with every SIG that it concerns: those it is labelled with, and the owners of its gates. */
export interface SigNote extends Note {
  concerns: string[];
}

export function withConcerns(notes: Note[], gates: Pick<Gate, 'name' | 'sig'>[]): SigNote[] {
  const owners = new Map(gates.map(({ name, sig }) => [name, sig]));
  return notes.map((note) => ({
    ...note,
    concerns: uniq([...note.sigs, ...note.links.flatMap(({ gate }) => owners.get(gate) ?? [])]),
  }));
}

/** No SIGs means all of them. */
export const concerning = <T extends { concerns: string[] }>(items: T[], sigs: string[]): T[] =>
  sigs.length === 0 ? items : items.filter(({ concerns }) => concerns.some((sig) => sigs.includes(sig)));

export const ownedBy = <T extends { sig: string }>(items: T[], sigs: string[]): T[] =>
  sigs.length === 0 ? items : items.filter(({ sig }) => sigs.includes(sig));
