import { groupBy, uniqBy } from 'es-toolkit';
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
export function annotate(official: Note[], authored: AuthoredNotes): Note[] {
  const gistOf = new Map(authored.gists.map(({ note, gist }) => [note, gist]));
  const audienceOf = new Map(authored.audiences.map(({ note, audience }) => [note, audience]));
  const riskOf = new Map(authored.downgrades.map(({ note, risk }) => [note, risk]));
  const askingForAction = new Set(authored.actions.map(({ note }) => note));
  const rowsOf = new Map(Object.entries(groupBy(authored.links, ({ note }) => note)));
  const settledLinks = new Map(authored.unlistedNotes.map(({ id, links }) => [id, links]));
  return official.map((note) => {
    const actionRequired = note.actionRequired || askingForAction.has(note.id);
    const downgrade = riskOf.get(note.id) ?? null;
    const links = uniqBy([...(settledLinks.get(note.id) ?? []), ...note.links], ({ gate }) => gate);
    return {
      ...note,
      actionRequired,
      // A note that nobody has labelled must not be folded away from operators.
      audience: actionRequired || downgrade ? (audienceOf.get(note.id) ?? ['operator']) : [],
      downgrade,
      gist: gistOf.get(note.id) ?? null,
      links: (rowsOf.get(note.id) ?? []).reduce(withRow, links),
    };
  });
}
