import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { LibsqlError, type Client, type Transaction } from '@libsql/client';
import { globSync } from 'tinyglobby';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { newerDatabase, unusableDatabase } from './errors';

export const MIGRATIONS_DIR = path.join(PACKAGE_ROOT, 'prisma', 'migrations');

export interface Migration {
  name: string;
  sql: string;
}

export const readMigrations = (): Migration[] =>
  globSync('*/migration.sql', { cwd: MIGRATIONS_DIR })
    .sort()
    .map((file) => ({ name: path.dirname(file), sql: readFileSync(path.join(MIGRATIONS_DIR, file), 'utf8') }));

// Prisma's own ledger, so that its tools see the same history.
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY NOT NULL, checksum TEXT NOT NULL, finished_at DATETIME, migration_name TEXT NOT NULL,
  logs TEXT, rolled_back_at DATETIME, started_at DATETIME NOT NULL DEFAULT current_timestamp,
  applied_steps_count INTEGER UNSIGNED NOT NULL DEFAULT 0)`;

const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (?, ?, ?, current_timestamp, 1)`;

async function pendingOf(migrations: Migration[], database: Client | Transaction): Promise<Migration[]> {
  const names = async (sql: string) => (await database.execute(sql)).rows.map((row) => String(row[0]));
  const tables = await names('SELECT name FROM sqlite_schema');
  if (tables.length === 0) return migrations;
  if (!tables.includes('_prisma_migrations')) throw unusableDatabase('is not a Gatewatch database', 'Move it away');

  const applied = await names('SELECT migration_name FROM _prisma_migrations');
  if (applied.some((name) => !migrations.some((known) => known.name === name))) throw newerDatabase();
  return migrations.filter(({ name }) => !applied.includes(name));
}

/**
 * Earlier releases kept a write-ahead log. Its index outlives a file that is restored or deleted under a running
 * server, and spoils the next one; a rollback journal exists only during a write. This moves the log into the file.
 */
async function leaveWalMode(client: Client): Promise<void> {
  try {
    await client.execute('PRAGMA journal_mode = DELETE');
  } catch (error) {
    // Another process has the log open. The database works as it is, and a later start tries again.
    if (!(error instanceof LibsqlError && error.code === 'SQLITE_BUSY')) throw error;
  }
}

/** Applies what is pending in one transaction. Nothing is written to a file that is not ours. */
export async function migrate(client: Client, migrations = readMigrations()): Promise<void> {
  const pending = await pendingOf(migrations, client);
  await leaveWalMode(client);
  if (pending.length === 0) return;
  // A migration may rebuild a table that others refer to, and this pragma does nothing inside a transaction.
  await client.execute('PRAGMA foreign_keys = OFF');
  const transaction = await client.transaction('write');
  try {
    // Another process may have migrated while this one waited for the lock.
    for (const { name, sql } of await pendingOf(migrations, transaction)) {
      await transaction.executeMultiple(`${CREATE_LEDGER};\n${sql}`);
      await transaction.execute({
        sql: RECORD,
        args: [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
      });
    }
    await transaction.commit();
  } finally {
    transaction.close();
  }
}
