import Database from 'libsql';
import { WAIT_MS } from './client';
import { databaseFile } from './location';

/** Reads the revision in microseconds. Through Prisma, asking would cost more than a cached answer does. */
export function revisionProbe(): () => number {
  const statement = new Database(databaseFile(), { timeout: WAIT_MS }).prepare('SELECT revision FROM Status');
  return () => (statement.get() as { revision: number }).revision;
}
