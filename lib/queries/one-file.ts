import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { FieldRules } from '@/lib/can-i-use/model';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import type { Snapshot } from '@/lib/db/snapshot';
import type { CoreCatalog } from '@/lib/lifecycle/model';
import { PACKAGE_ROOT } from '@/lib/package-root';

/** lib/cli/one-file.ts as one bundle, which lacks only its `SITE_DATA`. */
export const ONE_FILE_CODE = path.join(PACKAGE_ROOT, 'dist', 'one-file.js');

export interface SiteData extends Pick<Snapshot, 'syncedAt' | 'upcoming'> {
  origin: string;
  rules: FieldRules;
}

/** The checkers with a site's data. The same data gives the same bytes. */
export function oneFile(snapshot: CoreCatalog & Pick<Snapshot, 'syncedAt'>, origin: string): string {
  const data: SiteData = {
    origin,
    // The day alone, so that the hash holds through a day's syncs that change no rule.
    syncedAt: snapshot.syncedAt?.slice(0, 10) ?? null,
    upcoming: snapshot.upcoming,
    rules: fieldRulesOf(snapshot),
  };
  return [
    '#!/usr/bin/env node',
    '// Gatewatch in one file. Run it with: node gatewatch.mjs --help',
    // One string literal, so that no text in the data can become code.
    `const SITE_DATA = JSON.parse(${JSON.stringify(JSON.stringify(data))});`,
    readFileSync(ONE_FILE_CODE, 'utf8'),
  ].join('\n');
}
