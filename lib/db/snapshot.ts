import type { Catalog } from '@/lib/lifecycle/model';
import { currentRevision, database, inOneRevision } from './client';
import { readCatalog } from './read-catalog';

/** One revision of the catalog. `notes` holds only those with a link or an article; `./notes` finds the rest. */
export interface Snapshot extends Catalog {
  revision: number;
  noteCount: number;
  /** Releases are newest first; the others by name. */
  noteFacets: { releases: string[]; sigs: string[]; kinds: string[] };
  /** When a sync last changed the catalog. */
  syncedAt: string | null;
}

const loadSnapshot = (): Promise<Snapshot> =>
  inOneRevision(async (revision) => {
    const { syncedAt, noteFacets } = await database().status.findFirstOrThrow({ omit: { rules: true } });
    const noteCount = await database().note.count();
    return {
      ...(await readCatalog()),
      revision,
      noteCount,
      noteFacets: noteFacets as Snapshot['noteFacets'],
      syncedAt,
    };
  });

type Loads = WeakMap<object, { revision: number; snapshot: Promise<Snapshot> }>;
const loads = ((globalThis as { gatewatchSnapshots?: Loads }).gatewatchSnapshots ??= new WeakMap() as Loads);

/** Asks the database for its revision every time, and loads each revision once in a process. */
export async function currentSnapshot(): Promise<Snapshot> {
  const client = database();
  const revision = currentRevision();
  const loaded = loads.get(client);
  if (loaded?.revision === revision) return loaded.snapshot;

  const snapshot = loadSnapshot();
  loads.set(client, { revision, snapshot });
  snapshot.catch(() => loads.delete(client));
  return snapshot;
}
