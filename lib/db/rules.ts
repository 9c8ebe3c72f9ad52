import { existsSync } from 'node:fs';
import type { FieldRules } from '@/lib/can-i-use/model';
import { programHash } from './fingerprint';
import { databaseFile, rulesFile } from './location';
import { BUNDLED_RULES, isRulesFileCurrent, readSavedRules } from './rules-file';

export { BUNDLED_RULES };

/** Usually one small file, so that the check starts at once. The database is opened only when that file is stale. */
export async function loadRules(): Promise<FieldRules> {
  const file = existsSync(databaseFile()) ? isRulesFileCurrent() && rulesFile() : BUNDLED_RULES;
  const saved = file ? readSavedRules(file) : null;
  return saved?.program === programHash() ? saved.rules : (await import('./derive-rules')).deriveRules();
}
