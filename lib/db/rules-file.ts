import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import type { FieldRules } from '@/lib/can-i-use/model';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { databaseFile, rulesFile } from './location';

export interface SavedRules {
  /** The `programHash` that they were made with, which is also the version of their format. */
  program: string;
  rules: FieldRules;
}

export const BUNDLED_RULES = path.join(PACKAGE_ROOT, 'dist', 'rules.json');

/** Null for a file that is missing or cut short. */
export const readSavedRules = (file: string): SavedRules | null =>
  attempt(() => JSON.parse(readFileSync(file, 'utf8')) as SavedRules)[1];

/** False once the database has been written, or a backup put in its place, until the rules are published again. */
export const isRulesFileCurrent = (): boolean =>
  (statSync(rulesFile(), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= statSync(databaseFile()).ctimeMs;
