import { statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '@/lib/config';

export const databaseFile = (): string => path.join(dataFolder(), 'gatewatch.db');

/** A copy of the check's rules that can be read without opening the database. */
export const rulesFile = (): string => path.join(dataFolder(), 'rules.json');

/** Written by each sync that has fetched, even one that changed nothing. */
export const lastFetchFile = (): string => path.join(dataFolder(), 'sync.fetched');

export const loadingNotice = (): string => `Loading the catalog into ${dataFolder()}…`;

const statsOf = (file: string) => attempt(() => statSync(file, { throwIfNoEntry: false }))[1];

/** Differs once a database has been written, replaced or deleted. A copy can keep `mtime`, but not `ctime`. */
export function fileStamp(file: string): string {
  const [main, log] = [statsOf(file), statsOf(`${file}-wal`)];
  // Merely opening a log can change its `ctime`.
  return [main?.ino, main?.size, main?.mtimeMs, main?.ctimeMs, log?.size ? log.mtimeMs : 0].join();
}
