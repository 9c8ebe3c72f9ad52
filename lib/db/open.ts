import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { createClient } from '@libsql/client';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { dataFolder } from '@/lib/config';
import { connection, database } from './client';
import { damagedDatabase, explained, UnwritableFolder } from './errors';
import { bundleHashes } from './fingerprint';
import { databaseFile } from './location';
import { migrate } from './migrate';
import { publishRules, writeCatalog } from './write';

function prepareFolder(): void {
  try {
    mkdirSync(dataFolder(), { recursive: true });
    accessSync(dataFolder(), constants.W_OK);
    if (existsSync(databaseFile())) accessSync(databaseFile(), constants.R_OK | constants.W_OK);
  } catch (error) {
    // Node's message reads "EACCES: permission denied, mkdir …".
    throw new UnwritableFolder((error as Error).message.replace(/^\w+: |,.*/gs, ''));
  }
}

export async function checkAndMigrate(file: string): Promise<void> {
  const client = createClient(connection(file));
  try {
    const { rows } = await client.execute('PRAGMA quick_check(1)');
    if (rows[0]?.[0] !== 'ok') throw damagedDatabase();
    await migrate(client);
  } finally {
    client.close();
  }
}

export const loadBundle = (bundleDir = BUNDLE_DIR) => writeCatalog(() => ({}), bundleDir);

interface Opening {
  bundleDir?: string;
  /** The slow step, which runs only if it is needed. */
  load?: () => Promise<unknown>;
}

/** Creates and migrates the database, and loads the bundle if it is new. Several processes may do so at once. */
export async function openDatabase({
  bundleDir = BUNDLE_DIR,
  load = () => loadBundle(bundleDir),
}: Opening = {}): Promise<void> {
  prepareFolder();
  try {
    await checkAndMigrate(databaseFile());
    const { buildHash } = await database().status.findFirstOrThrow({ select: { buildHash: true } });
    if (buildHash === bundleHashes(bundleDir).buildHash) return await publishRules();
    await load();
  } catch (error) {
    throw explained(error);
  }
}
