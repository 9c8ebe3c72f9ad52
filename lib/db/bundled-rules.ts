import { readFileSync } from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import type { FieldRules } from '@/lib/can-i-use/model';
import { PACKAGE_ROOT } from '@/lib/package-root';

export interface BundledRules {
  /** The `programHash` that they were made with, which is also the version of their format. */
  program: string;
  rules: FieldRules;
}

export const BUNDLED_RULES = path.join(PACKAGE_ROOT, 'dist', 'rules.json');

/** Null in a checkout whose command has not been built. */
export const readBundledRules = (): BundledRules | null =>
  attempt(() => JSON.parse(readFileSync(BUNDLED_RULES, 'utf8')) as BundledRules)[1];
