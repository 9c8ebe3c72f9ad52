import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import Database from 'libsql';
import { PrismaClient } from './generated/client';
import { databaseFile } from './location';

/** How long a writer waits for another to finish. Readers never wait. */
export const WAIT_MS = 10 * 60_000;

export const connection = (file: string) => ({ url: pathToFileURL(file).href, timeout: WAIT_MS });

export const newClient = (file: string): PrismaClient =>
  new PrismaClient({ adapter: new PrismaLibSql(connection(file)) });

// The server and each of Next's bundles have their own copy of this module.
const shared = globalThis as {
  gatewatchClients?: Map<string, PrismaClient>;
  gatewatchProbes?: Map<string, Database.Statement<[]>>;
};

function ofTheDatabase<T>(opened: Map<string, T>, open: (file: string) => T): T {
  const file = databaseFile();
  if (!opened.has(file)) opened.set(file, open(file));
  return opened.get(file)!;
}

export const database = (): PrismaClient => ofTheDatabase((shared.gatewatchClients ??= new Map()), newClient);

const newProbe = (file: string) => new Database(file, { timeout: WAIT_MS }).prepare<[]>('SELECT revision FROM Status');

/** Takes microseconds. Through Prisma, asking would cost more than a cached answer does. */
export const currentRevision = (): number =>
  (ofTheDatabase((shared.gatewatchProbes ??= new Map()), newProbe).get() as { revision: number }).revision;

/**
 * Runs `read` again until no write has landed while it ran.
 * A read transaction would do the same, but libsql leaves files open after each.
 */
export async function inOneRevision<T>(read: (revision: number) => Promise<T>): Promise<T> {
  for (let revision = currentRevision(); ;) {
    const reading = read(revision);
    // Rows of two revisions may not fit together, so a failure counts only if nothing changed.
    await Promise.allSettled([reading]);
    const after = currentRevision();
    if (after === revision) return reading;
    revision = after;
  }
}
