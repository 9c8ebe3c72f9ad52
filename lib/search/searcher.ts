import type { Note } from '@/lib/lifecycle/model';
import { gateMatches, type GateMatches } from './gate-matches';
import { pullRequestIn, queryReader, type Query } from './query';
import type { SearchIndex, Suggestion } from './search-index';
import { suggest } from './suggestions';

export interface Suggested {
  text: string;
  suggestions: Suggestion[];
}

interface Sources {
  indexFor: (text: string) => Promise<SearchIndex>;
  notesOfPullRequest: (number: number) => Promise<Note[]>;
}

/** Search over the database or over a site's files. An empty text loads nothing. */
export const searcher = ({ indexFor, notesOfPullRequest }: Sources) => ({
  async search(query: Query): Promise<Suggested> {
    const text = queryReader(query).text('q');
    if (text.trim() === '') return { text, suggestions: [] };
    const pr = pullRequestIn(text);
    return { text, suggestions: suggest(await indexFor(text), text, pr ? await notesOfPullRequest(pr) : []) };
  },

  async gatesMatching(query: Query): Promise<GateMatches> {
    const text = queryReader(query).text('q');
    return text.trim() === '' ? null : gateMatches(await indexFor(text), text);
  },
});
