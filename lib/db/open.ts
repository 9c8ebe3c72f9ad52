import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { delay, noop } from 'es-toolkit';
import { newClient, replaceReader } from './client';
import { copyWhole } from './copy-whole';
import { derivedFolder, sweepDerived } from './derived';
import { explained } from './errors';
import { databaseFile, fileStamp } from './location';
import { isMigrated } from './migrate';
import { logsOf } from './released-logs';
import { holdsThisBundle, loadBundle } from './write';

/** What the database held when it was last looked at. */
export interface DataState {
  /** Equal for equal content, whichever file holds it and however it came there. */
  fingerprint: string;
  revision: number;
  /** When a sync last changed the catalog. */
  syncedAt: string | null;
}

interface Opened extends DataState {
  /** The `fileStamp` of the file that held it. */
  stamp: string;
}

// By file. The server and each of Next's bundles have their own copy of this module.
const { opened, opening } = ((
  globalThis as { gatewatchOpen?: { opened: Map<string, Opened>; opening: Map<string, Promise<void>> } }
).gatewatchOpen ??= { opened: new Map<string, Opened>(), opening: new Map<string, Promise<void>>() });

const STILL_MS = 50;

/** A backup that is being copied in is empty at first, and must not be taken for a new database. */
async function untilStill(file: string): Promise<void> {
  for (let stamp = ''; stamp !== fileStamp(file); await delay(STILL_MS)) stamp = fileStamp(file);
}

/**
 * Readers share a copy, so that the database itself is never open: Windows could not replace it, and a backup that is
 * copied over it would change under them. False if it cannot be read as it is.
 */
async function readCopy(file: string, stamp: string): Promise<boolean> {
  if (!existsSync(file) || logsOf(file).length > 0) return false;
  const copy = path.join(derivedFolder(stamp), 'read.db');
  mkdirSync(path.dirname(copy), { recursive: true });
  const isThere = existsSync(copy) || (await copyWhole(file, copy, () => fileStamp(file) === stamp));
  if (!isThere || !(await isMigrated(copy))) return false;

  const client = newClient(copy);
  if (!(await holdsThisBundle(client))) return client.$disconnect().then(() => false);
  const { catalogHash, revision, syncedAt } = await client.status.findFirstOrThrow();
  const fingerprint = [catalogHash, syncedAt && Date.parse(syncedAt)].filter(Boolean).join('-');
  opened.set(file, { stamp, fingerprint, revision, syncedAt });
  await replaceReader(client);
  return true;
}

async function open(file: string, onLoad: () => void): Promise<void> {
  if (opened.has(file)) await untilStill(file);
  const stamp = fileStamp(file);
  // Once the file has changed, neither a failure nor an outdated copy says anything of it.
  const isReadable = await readCopy(file, stamp).catch((error: unknown) => {
    if (fileStamp(file) === stamp) throw explained(error);
  });
  sweepDerived();
  if (isReadable || fileStamp(file) !== stamp) return;
  onLoad();
  await loadBundle();
}

/**
 * Costs microseconds while the file is unchanged, and never waits for a sync or an import. A file that is missing or
 * from another build is loaded first, which `onLoad` may announce.
 */
export async function openDatabase(onLoad: () => void = noop): Promise<Opened> {
  const file = databaseFile();
  while (opened.get(file)?.stamp !== fileStamp(file)) {
    if (!opening.has(file)) {
      opening.set(
        file,
        open(file, onLoad).finally(() => opening.delete(file)),
      );
    }
    await opening.get(file);
  }
  return opened.get(file)!;
}

/** Identifies the data's content. A sync, an import, a restored backup and a deleted database show at the next call. */
export const dataFingerprint = async (): Promise<string> => (await openDatabase()).fingerprint;

/** Runs `read` again until the data has not changed while it ran. */
export async function readConsistently<T>(read: (state: Opened) => Promise<T>): Promise<T> {
  for (let state = await openDatabase(); ;) {
    const reading = read(state);
    // Rows of two states may not fit together, so a failure counts only if nothing changed.
    await Promise.allSettled([reading]);
    const after = await openDatabase();
    if (after === state) return reading;
    state = after;
  }
}
