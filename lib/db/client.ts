import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaClient } from './generated/client';
import { databaseFile } from './location';

export const connection = (file: string) => ({ url: pathToFileURL(file).href });

export const newClient = (file: string): PrismaClient =>
  new PrismaClient({ adapter: new PrismaLibSql(connection(file)) });

// The server and each of Next's bundles have their own copy of this module.
const readers = ((globalThis as { gatewatchReaders?: Map<string, PrismaClient> }).gatewatchReaders ??= new Map<
  string,
  PrismaClient
>());

/** Reads the state that `openDatabase` last found. */
export const database = (): PrismaClient => readers.get(databaseFile())!;

export async function replaceReader(client: PrismaClient): Promise<void> {
  const previous = readers.get(databaseFile());
  readers.set(databaseFile(), client);
  await previous?.$disconnect();
}
