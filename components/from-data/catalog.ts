// This folder is what a static site does in the browser, from its data files, where a server would have answered.
import { fetchData } from '@/components/ui/site-data';
import type { Catalog, Note } from '@/lib/lifecycle/model';
import { isoDate } from '@/lib/lifecycle/releases';
import { CatalogIndex } from '@/lib/search/catalog-index';
import type { NoteFacets } from '@/lib/search/note-filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { loadedOnce } from './loaded-once';

export const loadCatalog = loadedOnce(async () => {
  const snapshot = await fetchData<Catalog & { noteFacets: NoteFacets; syncedAt: string | null }>('catalog');
  const today = isoDate(new Date());
  return {
    snapshot,
    catalog: new CatalogIndex(snapshot),
    timeline: timelineOf(snapshot, today),
    facets: snapshot.noteFacets,
    today,
  };
});

/** All of them, in the order that lists give them. */
export const loadNotes = loadedOnce(() => fetchData<Note[]>('notes'));
