import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from './generated/client';
import { databaseFile } from './location';

/** How long a writer waits for another to finish. Readers never wait. */
export const WAIT_MS = 10 * 60_000;

export const connection = (file: string) => ({ url: pathToFileURL(file).href, timeout: WAIT_MS });

export const newClient = (file: string): PrismaClient =>
  new PrismaClient({ adapter: new PrismaLibSql(connection(file)) });

// The server and each of Next's bundles have their own copy of this module.
const shared = globalThis as { gatewatchClients?: Map<string, PrismaClient> };

export function database(): PrismaClient {
  const clients = (shared.gatewatchClients ??= new Map<string, PrismaClient>());
  const file = databaseFile();
  if (!clients.has(file)) clients.set(file, newClient(file));
  return clients.get(file)!;
}

export async function currentRevision(): Promise<number> {
  const [status] = await database().$queryRaw<{ revision: number }[]>`SELECT revision FROM Status`;
  return Number(status!.revision);
}

/**
 * Runs `read` again until no write has landed while it ran.
 * A read transaction would do the same, but libsql leaves files open after each.
 */
export async function inOneRevision<T>(read: (revision: number) => Promise<T>): Promise<T> {
  for (let revision = await currentRevision(); ;) {
    const reading = read(revision);
    // Rows of two revisions may not fit together, so a failure counts only if nothing changed.
    await Promise.allSettled([reading]);
    const after = await currentRevision();
    if (after === revision) return reading;
    revision = after;
  }
}
