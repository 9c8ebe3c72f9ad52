import { existsSync } from 'node:fs';
import { delay } from 'es-toolkit';
import Database from 'libsql';
import { database, disconnect } from './client';
import { explained } from './errors';
import { databaseFile, fileStamp } from './location';
import { prepareDatabase } from './prepare';
import { writeCatalog } from './write';

/** What the database held when it was last looked at. */
export interface DataState {
  /** Equal for equal content, whichever file holds it and however it came there. */
  fingerprint: string;
  revision: number;
  /** When a sync last changed the catalog. */
  syncedAt: string | null;
}

interface Opened {
  stamp: string;
  state: DataState;
}

// By file. The server and each of Next's bundles have their own copy of this module.
const { opened, opening } = ((
  globalThis as { gatewatchOpen?: { opened: Map<string, Opened>; opening: Map<string, Promise<void>> } }
).gatewatchOpen ??= { opened: new Map<string, Opened>(), opening: new Map<string, Promise<void>>() });

const STILL_MS = 50;

export const loadBundle = () => writeCatalog(() => ({}));

/** A backup that is being copied in is empty at first, and must not be taken for a new database. */
async function untilStill(file: string): Promise<void> {
  for (let stamp = ''; stamp !== fileStamp(file); await delay(STILL_MS)) stamp = fileStamp(file);
}

async function open(file: string, load: () => Promise<unknown>): Promise<void> {
  if (opened.has(file)) await untilStill(file);
  // Taken first, so that a change from here on, even our own, leads to another look.
  const stamp = fileStamp(file);
  try {
    await prepareDatabase(load);
    const { catalogHash, revision, syncedAt } = await database().status.findFirstOrThrow({ omit: { rules: true } });
    const fingerprint = [catalogHash, syncedAt && Date.parse(syncedAt)].filter(Boolean).join('-');
    opened.set(file, { stamp, state: { fingerprint, revision, syncedAt } });
  } catch (error) {
    throw explained(error);
  }
}

/**
 * Costs microseconds while the file is unchanged. Otherwise it opens the file anew, and migrates it and loads the
 * bundle as needed, while other callers wait. `load` stands in for that slow step.
 */
export async function openDatabase({ load = loadBundle }: { load?: () => Promise<unknown> } = {}): Promise<DataState> {
  const file = databaseFile();
  while (opened.get(file)?.stamp !== fileStamp(file)) {
    if (!opening.has(file)) {
      opening.set(
        file,
        open(file, load).finally(() => opening.delete(file)),
      );
    }
    await opening.get(file);
  }
  return opened.get(file)!.state;
}

/** Identifies the data's content. A sync, an import, a restored backup and a deleted database show at the next call. */
export const dataFingerprint = async (): Promise<string> => (await openDatabase()).fingerprint;

/**
 * Runs `read` again until the data has not changed while it ran.
 * A read transaction would do the same, but libsql leaves files open after each.
 */
export async function readConsistently<T>(read: (state: DataState) => Promise<T>): Promise<T> {
  for (let state = await openDatabase(); ;) {
    const reading = read(state);
    // Rows of two states may not fit together, so a failure counts only if nothing changed.
    await Promise.allSettled([reading]);
    const after = await openDatabase();
    if (after === state) return reading;
    state = after;
  }
}

/**
 * Synchronous, for an 'exit' handler. There is a write-ahead log only where an earlier release's database could not
 * leave that mode yet: see `leaveWalMode`.
 */
export function checkpointDatabase(): void {
  const file = databaseFile();
  if (!opened.has(file) || !existsSync(file) || !existsSync(`${file}-wal`)) return;
  const connection = new Database(file);
  connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  connection.close();
}

/** Leaves all of the data in the one file. A later read opens it again. */
export async function closeDatabase(): Promise<void> {
  await Promise.allSettled([opening.get(databaseFile())]);
  await disconnect();
  checkpointDatabase();
  opened.delete(databaseFile());
}
