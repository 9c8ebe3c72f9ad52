import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { FieldRules } from '@/lib/can-i-use/model';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { database, newClient } from './client';
import { explained, UnwritableFolder } from './errors';
import { bundleHashes } from './fingerprint';
import { databaseFile } from './location';
import { closeDatabase, openDatabase } from './open';
import { checkAndMigrate } from './prepare';
import type { SavedRules } from './rules-file';
import { inputsOf, readStored, upgraded } from './stored';

/** A database in a read-only folder may need migrating, so it is read from a copy. */
async function rulesFromCopy(): Promise<FieldRules> {
  const folder = mkdtempSync(path.join(tmpdir(), 'gatewatch-'));
  const copy = path.join(folder, 'copy.db');
  const client = newClient(copy);
  try {
    for (const part of ['', '-wal', '-journal'].filter((suffix) => existsSync(databaseFile() + suffix))) {
      writeFileSync(copy + part, readFileSync(databaseFile() + part));
    }
    await checkAndMigrate(copy);
    const { factsHash } = await client.status.findFirstOrThrow();
    const stored = await readStored(client);
    const current = factsHash === bundleHashes().factsHash ? stored : upgraded(stored);
    return fieldRulesOf(buildCatalog(inputsOf(readBundle(), current), []));
  } catch (error) {
    throw explained(error);
  } finally {
    await client.$disconnect();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The slow way to the check's rules: from source, or on the first run after an upgrade. */
export async function deriveRules(): Promise<FieldRules> {
  if (!existsSync(databaseFile())) return fieldRulesOf(buildCatalog(readBundle(), []));
  try {
    await openDatabase();
    return (JSON.parse((await database().status.findFirstOrThrow()).rules) as SavedRules).rules;
  } catch (error) {
    if (error instanceof UnwritableFolder) return rulesFromCopy();
    throw error;
  } finally {
    await closeDatabase();
  }
}
