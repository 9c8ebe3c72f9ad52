import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { createClient } from '@libsql/client';
import { dataFolder } from '@/lib/config';
import { connection, database, disconnect } from './client';
import { damagedDatabase, UnwritableFolder } from './errors';
import { bundleHashes } from './fingerprint';
import { databaseFile } from './location';
import { migrate } from './migrate';
import { publishRules } from './write';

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

/** Creates and migrates the database, and calls `load` if the bundle is new. Several processes may do so at once. */
export async function prepareDatabase(load: () => Promise<unknown>): Promise<void> {
  await disconnect();
  prepareFolder();
  await checkAndMigrate(databaseFile());
  const { buildHash } = await database().status.findFirstOrThrow({ select: { buildHash: true } });
  await (buildHash === bundleHashes().buildHash ? publishRules() : load());
}
