import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { dataFolder } from '@/lib/config';

export const databaseFile = (): string => path.join(dataFolder(), 'gatewatch.db');

/** A copy of the check's rules that can be read without opening the database. */
export const rulesFile = (): string => path.join(dataFolder(), 'rules.json');

/** Written by each sync that has fetched, even one that changed nothing. */
export const lastFetchFile = (): string => path.join(dataFolder(), 'sync.fetched');

export const loadingNotice = (): string => `Loading the catalog into ${dataFolder()}…`;

/** Differs once a database has been written, replaced or deleted. */
export const fileStamp = (file: string): string =>
  [file, `${file}-wal`]
    .map((part) => (existsSync(part) ? statSync(part, { throwIfNoEntry: false }) : undefined))
    .map((stats) => (stats?.size ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : 'none'))
    .join(' ');
