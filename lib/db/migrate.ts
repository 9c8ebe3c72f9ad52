import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createClient, type Client } from '@libsql/client';
import { globSync } from 'tinyglobby';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { connection } from './client';
import { damagedDatabase, newerDatabase, unusableDatabase } from './errors';

export const MIGRATIONS_DIR = path.join(PACKAGE_ROOT, 'prisma', 'migrations');

interface Migration {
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

async function pendingOf(client: Client): Promise<Migration[]> {
  const names = async (sql: string) => (await client.execute(sql)).rows.map((row) => String(row[0]));
  if ((await names('PRAGMA quick_check(1)'))[0] !== 'ok') throw damagedDatabase();
  const migrations = readMigrations();
  const tables = await names('SELECT name FROM sqlite_schema');
  if (tables.length === 0) return migrations;
  if (!tables.includes('_prisma_migrations')) throw unusableDatabase('is not a Gatewatch database', 'Move it away');

  const applied = await names('SELECT migration_name FROM _prisma_migrations');
  if (applied.some((name) => !migrations.some((known) => known.name === name))) throw newerDatabase();
  return migrations.filter(({ name }) => !applied.includes(name));
}

async function using<T>(file: string, work: (client: Client) => Promise<T>): Promise<T> {
  const client = createClient(connection(file));
  return work(client).finally(() => client.close());
}

/** Throws for a file that is damaged, another program's or a newer release's. */
export const isMigrated = async (file: string): Promise<boolean> => (await using(file, pendingOf)).length === 0;

/** For a copy, which is thrown away if a migration fails. */
export const migrateFile = (file: string): Promise<void> =>
  using(file, async (client) => {
    const pending = await pendingOf(client);
    // The first release's files ask for a write-ahead log. A migration may rebuild a table that others refer to.
    await client.executeMultiple('PRAGMA journal_mode = DELETE; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF');
    for (const { name, sql } of pending) {
      await client.executeMultiple(`BEGIN; ${CREATE_LEDGER};\n${sql}\nCOMMIT; PRAGMA foreign_keys = OFF`);
      await client.execute(RECORD, [randomUUID(), createHash('sha256').update(sql).digest('hex'), name]);
    }
  });
