import { existsSync } from 'node:fs';
import type { FieldRules } from '@/lib/can-i-use/model';
import { readBundledRules } from './bundled-rules';
import { readDerived } from './derived';
import { programHash } from './fingerprint';
import { databaseFile } from './location';

function savedRules(): FieldRules | null {
  if (existsSync(databaseFile())) return readDerived<FieldRules>('rules');
  const bundled = readBundledRules();
  return bundled?.program === programHash() ? bundled.rules : null;
}

/** Usually one small file, so that the check starts at once. */
export const loadRules = async (): Promise<FieldRules> =>
  savedRules() ?? (await import('./derive-rules')).deriveRules();
