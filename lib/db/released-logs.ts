// Earlier releases wrote the database in place, so part of it can be in a log beside it.
import { existsSync, rmSync } from 'node:fs';
import Database from 'libsql';
import { unusableDatabase } from './errors';

export const logsOf = (file: string): string[] =>
  [`${file}-wal`, `${file}-journal`].filter((log) => existsSync(/* turbopackIgnore: true */ log));

/** In place, since only SQLite can apply a log in a way that survives a crash. */
function applyLogs(file: string): void {
  const connection = new Database(file);
  try {
    // The SELECT fails on another program's file.
    connection.exec('BEGIN EXCLUSIVE; SELECT 1 FROM _prisma_migrations; COMMIT; PRAGMA journal_mode = DELETE');
  } catch (error) {
    if (!/database is locked/.test((error as Error).message)) throw error;
    throw unusableDatabase('is open in an earlier release of Gatewatch', 'Stop that one first');
  } finally {
    connection.close();
  }
}

/** Leaves the whole database in its one file. A log that has lost its database would spoil the next. */
export function foldInLogs(file: string): void {
  if (existsSync(file) && logsOf(file).length > 0) applyLogs(file);
  for (const log of logsOf(file)) rmSync(log);
}
