import { cache } from 'react';
import { isoDate } from '@/lib/lifecycle/releases';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { timelineOf, type Timeline } from '@/lib/timeline/lanes';
import { readConsistently } from './open';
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

async function latest(): Promise<Current> {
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
}

/** What one request reads. A page and its metadata get the same revision, whatever a sync does meanwhile. */
export const current = cache(latest);

/** For an answer that also queries the notes: if a sync lands between the two, `read` runs again. */
export const withCurrent = <T>(read: (data: Current) => T | Promise<T>): Promise<T> =>
  readConsistently(async () => read(await latest()));
