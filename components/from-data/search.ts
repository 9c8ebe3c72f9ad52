import { gatesMatching } from '@/lib/search/in-catalog';
import { queryReader, type Query } from '@/lib/search/query';
import { indexedNote, searchIndexOf } from '@/lib/search/search-index';
import { pullRequestIn, suggest } from '@/lib/search/suggestions';
import { loadCatalog, loadNotes } from './catalog';

export async function search(query: Query) {
  const text = queryReader(query).text('q');
  const pr = pullRequestIn(text);
  const notes = pr ? (await loadNotes()).filter(({ prs }) => prs.includes(pr)) : [];
  const { catalog } = await loadCatalog();
  const more = notes.map((note) => indexedNote(note, catalog));
  return { text, suggestions: suggest(searchIndexOf(catalog), text, more) };
}

export const findGates = async (text: string) => gatesMatching((await loadCatalog()).catalog, text);
