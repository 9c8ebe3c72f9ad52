import path from 'node:path';
import { dataFolder } from '@/lib/config';

export const databaseFile = (): string => path.join(dataFolder(), 'gatewatch.db');

/** A copy of the check's rules that can be read without opening the database. */
export const rulesFile = (): string => path.join(dataFolder(), 'rules.json');

export const loadingNotice = (): string => `Loading the catalog into ${dataFolder()}…`;
