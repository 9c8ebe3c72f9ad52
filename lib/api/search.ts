import { notesOfPullRequest } from '@/lib/db/notes';
import type { Library } from '@/lib/lifecycle/library';
import { queryReader, type Query } from '@/lib/lifecycle/query';
import { pullRequestIn, suggest, type Suggestion } from '@/lib/lifecycle/suggestions';

export async function search(library: Library, query: Query): Promise<{ text: string; suggestions: Suggestion[] }> {
  const text = queryReader(query).text('q');
  const pr = pullRequestIn(text);
  return { text, suggestions: suggest(library, text, pr ? await notesOfPullRequest(pr) : []) };
}
