import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { CheckRules } from '@/lib/check/rules';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { databaseFile, rulesFile } from './location';

export interface SavedRules {
  /** The `programHash` that they were made with. */
  program: string;
  rules: CheckRules;
}

export const BUNDLED_RULES = path.join(PACKAGE_ROOT, 'dist', 'rules.json');

function readSaved(file: string): CheckRules | null {
  try {
    const { program, rules } = JSON.parse(readFileSync(file, 'utf8')) as SavedRules;
    return program === process.env.GATEWATCH_PROGRAM_HASH ? rules : null;
  } catch {
    return null;
  }
}

/** Usually one small file, so that the check starts at once. The database is opened only when that file is stale. */
export async function loadRules(): Promise<CheckRules> {
  const saved = readSaved(existsSync(databaseFile()) ? rulesFile() : BUNDLED_RULES);
  return saved ?? (await import('./derive-rules')).deriveRules();
}
