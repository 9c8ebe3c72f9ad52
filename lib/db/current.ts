import { cache } from 'react';
import { isoDate } from '@/lib/lifecycle/releases';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { timelineOf, type Timeline } from '@/lib/timeline/lanes';
import { currentSnapshot, type Snapshot } from './snapshot';

export interface Current {
  snapshot: Snapshot;
  catalog: CatalogIndex;
  timeline: Timeline;
  today: string;
}

// Each of Next's bundles has its own copy of this module.
const derived = ((globalThis as { gatewatchDerived?: WeakMap<Snapshot, Current> }).gatewatchDerived ??= new WeakMap<
  Snapshot,
  Current
>());

/** What one request reads. A page and its metadata get the same revision, whatever a sync does meanwhile. */
export const current = cache(async (): Promise<Current> => {
  const snapshot = await currentSnapshot();
  const today = isoDate(new Date());
  if (derived.get(snapshot)?.today !== today) {
    derived.set(snapshot, {
      snapshot,
      catalog: new CatalogIndex(snapshot),
      timeline: timelineOf(snapshot, today),
      today,
    });
  }
  return derived.get(snapshot)!;
});
