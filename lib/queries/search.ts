import type { CatalogIndex } from '@/lib/search/catalog-index';
import { queryReader, type Query } from '@/lib/search/query';
import { indexedNote, searchIndexOf } from '@/lib/search/search-index';
import { pullRequestIn, suggest, type Suggestion } from '@/lib/search/suggestions';

export async function search(
  catalog: CatalogIndex,
  query: Query,
): Promise<{ text: string; suggestions: Suggestion[] }> {
  const text = queryReader(query).text('q');
  const pr = pullRequestIn(text);
  const notes = (pr ? await (await import('@/lib/db/notes')).notesOfPullRequest(pr) : []).map((note) =>
    indexedNote(note, catalog),
  );
  return { text, suggestions: suggest(searchIndexOf(catalog), text, notes) };
}
