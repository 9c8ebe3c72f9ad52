import type { CoreCatalog } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { database } from './client';
import { databaseFile } from './location';
import { openDatabase, readConsistently, type DataState } from './open';
import { readCatalog } from './read-catalog';

/**
 * One state of the catalog. `notes` holds only those that have a link, an article or a gist, or that require action;
 * `./notes` finds the rest.
 */
export interface Snapshot extends CoreCatalog, DataState {
  noteCount: number;
  /** Releases are newest first; the others by name. */
  noteFacets: { releases: string[]; sigs: string[]; kinds: string[] };
}

async function readNoteFacets(): Promise<Snapshot['noteFacets']> {
  const releases = await database().note.groupBy({ by: 'release' });
  const sigs = await database().noteSig.groupBy({ by: 'sig', orderBy: { sig: 'asc' } });
  const kinds = await database().noteKind.groupBy({ by: 'kind', orderBy: { kind: 'asc' } });
  return {
    releases: releases.map(({ release }) => release).sort((a, b) => compareVersions(b, a)),
    sigs: sigs.map(({ sig }) => sig),
    kinds: kinds.map(({ kind }) => kind),
  };
}

const loadSnapshot = (): Promise<Snapshot> =>
  readConsistently(async ({ stamp, ...state }) => ({
    ...(await readCatalog()),
    ...state,
    noteCount: await database().note.count(),
    noteFacets: await readNoteFacets(),
  }));

// Each of Next's bundles has its own copy of this module.
const shared = globalThis as { gatewatchSnapshot?: { key: string; snapshot: Promise<Snapshot> } };

/** Looks at the database every time, and loads each of its states once in a process. */
export async function currentSnapshot(): Promise<Snapshot> {
  const state = await openDatabase();
  const keyOf = ({ fingerprint, revision }: DataState) => `${databaseFile()} ${fingerprint} ${revision}`;
  if (shared.gatewatchSnapshot?.key === keyOf(state)) return shared.gatewatchSnapshot.snapshot;

  const load = (shared.gatewatchSnapshot = { key: keyOf(state), snapshot: loadSnapshot() });
  // The data may change while it is loaded.
  load.snapshot.then(
    (snapshot) => (load.key = keyOf(snapshot)),
    () => (load.key = ''),
  );
  return load.snapshot;
}
