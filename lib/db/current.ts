import { cache } from 'react';
import { Library } from '@/lib/lifecycle/library';
import { isoDate } from '@/lib/lifecycle/releases';
import { timelineOf, type Timeline } from '@/lib/lifecycle/timeline/lanes';
import { currentSnapshot, type Snapshot } from './snapshot';

export interface Current {
  snapshot: Snapshot;
  library: Library;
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
    derived.set(snapshot, { snapshot, library: new Library(snapshot), timeline: timelineOf(snapshot, today), today });
  }
  return derived.get(snapshot)!;
});
