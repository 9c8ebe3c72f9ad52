import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { createClient, LibsqlError } from '@libsql/client';
import { delay } from 'es-toolkit';
import { connection } from './client';

async function tryLock(file: string): Promise<(() => void) | null> {
  const client = createClient({ ...connection(file), timeout: 0 });
  try {
    const transaction = await client.transaction('write');
    return () => transaction.close();
  } catch (error) {
    if (error instanceof LibsqlError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  } finally {
    client.close();
  }
}

/** One process at a time. The lock is SQLite's, on an empty file, so it ends with its holder however that ends. */
export async function withLock<T>(file: string, onWait: () => void, work: () => Promise<T>): Promise<T> {
  mkdirSync(path.dirname(file), { recursive: true });
  let unlock = await tryLock(file);
  if (!unlock) onWait();
  while (!unlock) unlock = await delay(100).then(() => tryLock(file));
  try {
    return await work();
  } finally {
    unlock();
  }
}
