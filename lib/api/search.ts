import { notesOfPullRequest } from '@/lib/db/notes';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { queryReader, type Query } from '@/lib/search/query';
import { pullRequestIn, suggest, type Suggestion } from '@/lib/search/suggestions';

export async function search(
  catalog: CatalogIndex,
  query: Query,
): Promise<{ text: string; suggestions: Suggestion[] }> {
  const text = queryReader(query).text('q');
  const pr = pullRequestIn(text);
  return { text, suggestions: suggest(catalog, text, pr ? await notesOfPullRequest(pr) : []) };
}
