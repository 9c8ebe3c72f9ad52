import type { AsPlainObject } from 'minisearch';
import { fetchData } from '@/components/ui/site-data';
import { loadIndex, loadJapanese, type StoredIndex } from '@/lib/search/search-index';
import { searcher } from '@/lib/search/searcher';
import { hasJapanese } from '@/lib/search/terms';
import { loadedOnce } from './loaded-once';

const english = loadedOnce(async () => loadIndex(await fetchData<StoredIndex>('search-index')));
const japanese = loadedOnce(async () => loadJapanese(await fetchData<AsPlainObject>('search-index-ja')));

export const { search, gatesMatching } = searcher({
  async indexFor(text) {
    const [index, words] = await Promise.all([english(), hasJapanese(text) ? japanese() : undefined]);
    return { ...index, japanese: words };
  },
  async notesOfPullRequest(number) {
    const { loadNotes } = await import('./catalog');
    return (await loadNotes()).filter(({ prs }) => prs.includes(number));
  },
});
