import { searcher } from '@/lib/search/searcher';
import { indexFor } from './search-index';

export const { search, gatesMatching } = searcher({
  indexFor,
  notesOfPullRequest: async (number) => (await import('@/lib/db/notes')).notesOfPullRequest(number),
});
