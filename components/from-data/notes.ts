import type { Note } from '@/lib/lifecycle/model';
import { linkTo } from '@/lib/lifecycle/notes';
import { oncePer } from '@/lib/lifecycle/once-per';
import { NOTES_PER_PAGE, readNoteFilters, type FoundNotes } from '@/lib/search/note-filters';
import type { Query } from '@/lib/search/query';
import { bareWords, queryParts } from '@/lib/search/query-parts';
import { loadCatalog, loadNotes } from './catalog';

const wordsOf = oncePer(({ gist, text, author, prs, keps, links }: Note) => {
  const references = [author && `@${author}`, ...prs.map((pr) => `#${pr}`), ...keps.map((kep) => `KEP-${kep}`)];
  return bareWords([gist, text, ...references, ...links.map(({ gate }) => gate)].join(' ').toLowerCase()).join(' ');
});

/** As the server's full-text search, but that a word may stand anywhere in another. */
export async function findNotes(query: Query): Promise<FoundNotes> {
  const [{ catalog, facets }, all] = await Promise.all([loadCatalog(), loadNotes()]);
  const { filters, problems } = readNoteFilters(query, catalog, facets);
  const { q = '', release, sig, kind, gate, page } = filters;
  const parts = queryParts(q.toLowerCase());
  const found = all.filter(
    (note) =>
      (!release || note.release === release) &&
      (!sig || note.sigs.includes(sig)) &&
      (!kind || note.kinds.includes(kind)) &&
      (!gate || linkTo(note, gate)) &&
      parts.every((part) => wordsOf(note).includes(part)),
  );
  const start = (page - 1) * NOTES_PER_PAGE;
  return { filters, problems, notes: found.slice(start, start + NOTES_PER_PAGE), total: found.length };
}
