import { groupBy } from 'es-toolkit';
import type { Note, NoteLink } from '@/lib/lifecycle/model';
import type { AuthoredNotes } from './authored';

function withRow(links: NoteLink[], { gate, link }: AuthoredNotes['links'][number]): NoteLink[] {
  if (link === 'none') return links.filter((other) => other.gate !== gate);
  const made = link === 'made';
  if (links.some((other) => other.gate === gate))
    return links.map((one) => (one.gate === gate ? { ...one, made } : one));
  return [...links, { gate, reason: 'catalog', made, contradiction: null }];
}

/** Puts our own rows on the official notes, after the linker has had its say. */
export function annotate(official: Note[], { gists, links, actions }: AuthoredNotes): Note[] {
  const gistOf = new Map(gists.map(({ note, gist }) => [note, gist]));
  const askingForAction = new Set(actions.map(({ note }) => note));
  const rowsOf = new Map(Object.entries(groupBy(links, ({ note }) => note)));
  return official.map((note) => ({
    ...note,
    actionRequired: note.actionRequired || askingForAction.has(note.id),
    gist: gistOf.get(note.id) ?? null,
    links: (rowsOf.get(note.id) ?? []).reduce(withRow, note.links),
  }));
}
