import type { Article, Gate, Kep, Note, Release } from '@/lib/lifecycle/model';
import { assembleArticles } from './articles';
import type { AuthoredNotes } from './authored';
import type { Import } from './imports';
import { notesOf } from './listings';
import { mergeNotes } from './official';

export interface NoteSources {
  gates: Omit<Gate, 'sig' | 'sigBasis' | 'sigReason' | 'involvedSigs' | 'fate'>[];
  keps: Kep[];
  releases: Release[];
  official: Note[];
  authored: AuthoredNotes;
  imports: Import[];
}

export function assembleNotes({ gates, official, authored, imports }: NoteSources): {
  notes: Note[];
  articles: Article[];
} {
  const listings = imports.flatMap((one) =>
    one.kind === 'changelog' ? one.entries.map((entry) => ({ ...entry, source: one.fileName })) : [],
  );
  const written = assembleArticles(
    authored,
    imports.filter((one) => one.kind === 'article'),
  );
  const names = new Set(gates.map(({ name }) => name));
  const notes = [...mergeNotes(official, notesOf(listings)), ...written.notes].map((note): Note => {
    if (note.text === null || note.gist !== null)
      return { ...note, links: note.links.filter(({ gate }) => names.has(gate)) };
    const named = [...new Set(note.text.match(/\w+/g))].filter((word) => names.has(word));
    return { ...note, links: named.map((gate) => ({ gate, reason: 'name', made: false, contradiction: null })) };
  });
  return { notes, articles: written.articles };
}
