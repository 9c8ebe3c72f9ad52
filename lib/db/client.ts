import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from './generated/client';
import { databaseFile } from './location';

/** How long a writer waits for another to finish. A reader waits only while a write is committed. */
export const WAIT_MS = 10 * 60_000;

export const connection = (file: string) => ({ url: pathToFileURL(file).href, timeout: WAIT_MS });

export const newClient = (file: string): PrismaClient =>
  new PrismaClient({ adapter: new PrismaLibSql(connection(file)) });

// The server and each of Next's bundles have their own copy of this module.
const clients = ((globalThis as { gatewatchClients?: Map<string, PrismaClient> }).gatewatchClients ??= new Map<
  string,
  PrismaClient
>());

export function database(): PrismaClient {
  const file = databaseFile();
  if (!clients.has(file)) clients.set(file, newClient(file));
  return clients.get(file)!;
}

/** A connection stays with the file that it opened, even one that has been deleted or replaced. */
export async function disconnect(): Promise<void> {
  const client = clients.get(databaseFile());
  clients.delete(databaseFile());
  await client?.$disconnect();
}
