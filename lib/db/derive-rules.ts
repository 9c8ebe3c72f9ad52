import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import type { FieldRules } from '@/lib/can-i-use/model';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { newClient } from './client';
import { explained, UnwritableFolder } from './errors';
import { bundleHashes } from './fingerprint';
import { databaseFile } from './location';
import { migrateFile } from './migrate';
import { logsOf } from './released-logs';
import { remembered } from './remembered';
import { currentSnapshot } from './snapshot';
import { inputsOf, readStored, upgraded } from './stored';

/** A database in a read-only folder may need migrating, which is done to a copy elsewhere. */
async function rulesFromCopy(): Promise<FieldRules> {
  const folder = mkdtempSync(path.join(tmpdir(), 'gatewatch-'));
  const copyOf = (file: string) => path.join(folder, path.basename(file));
  const client = newClient(copyOf(databaseFile()));
  try {
    for (const file of [databaseFile(), ...logsOf(databaseFile())]) writeFileSync(copyOf(file), readFileSync(file));
    await migrateFile(copyOf(databaseFile()));
    const { factsHash } = await client.status.findFirstOrThrow();
    const stored = await readStored(client);
    const current = factsHash === bundleHashes().factsHash ? stored : upgraded(stored);
    return fieldRulesOf(buildCatalog(inputsOf(readBundle(), current), []));
  } catch (error) {
    throw explained(error);
  } finally {
    await client.$disconnect();
    attempt(() => rmSync(folder, { recursive: true }));
  }
}

/** The slow way to the check's rules: from source, or on the first run after an upgrade. */
export async function deriveRules(): Promise<FieldRules> {
  if (!existsSync(databaseFile())) return fieldRulesOf(buildCatalog(readBundle(), []));
  try {
    return await remembered('rules', async () => fieldRulesOf(await currentSnapshot()));
  } catch (error) {
    if (error instanceof UnwritableFolder) return rulesFromCopy();
    throw error;
  }
}
