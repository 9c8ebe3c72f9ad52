import { statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '@/lib/config';

export const databaseFile = (): string => path.join(dataFolder(), 'gatewatch.db');

/** Written by each sync that has fetched, even one that changed nothing. */
export const lastFetchFile = (): string => path.join(dataFolder(), 'sync.fetched');

export const loadingNotice = (): string => `Loading the catalog into ${dataFolder()}…`;

/** Differs once a file has been written, replaced or deleted. A copy can keep `mtime`, but not `ctime`. */
export function fileStamp(file: string): string {
  const [, stats] = attempt(() => statSync(file, { throwIfNoEntry: false }));
  return [stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join();
}
