import path from 'node:path';
import envPaths from 'env-paths';

export const platformFolders = () => envPaths('gatewatch', { suffix: '' });

export const dataFolder = (): string => path.resolve(process.env.GATEWATCH_DATA || platformFolders().data);

export const databaseFile = (): string => path.join(dataFolder(), 'gatewatch.db');

/** A copy of the check's rules that can be read without opening the database. */
export const rulesFile = (): string => path.join(dataFolder(), 'rules.json');

export const loadingNotice = (): string => `Loading the catalog into ${dataFolder()}…`;
