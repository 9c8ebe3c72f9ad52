import { queryReader, type Query } from '@/lib/search/query';
import { pullRequestIn, suggest } from '@/lib/search/suggestions';
import { loadCatalog, loadNotes } from './catalog';

export async function search(query: Query) {
  const text = queryReader(query).text('q');
  const pr = pullRequestIn(text);
  const notes = pr ? (await loadNotes()).filter(({ prs }) => prs.includes(pr)) : [];
  return { text, suggestions: suggest((await loadCatalog()).catalog, text, notes) };
}
