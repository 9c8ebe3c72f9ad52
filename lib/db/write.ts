import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { attempt } from 'es-toolkit';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import type { Inputs } from '@/lib/catalog/inputs';
import type { Catalog } from '@/lib/lifecycle/model';
import { database, WAIT_MS } from './client';
import { explained } from './errors';
import { bundleHashes, programHash } from './fingerprint';
import type { Prisma } from './generated/client';
import { rulesFile } from './location';
import { replaceCatalog } from './replace-catalog';
import { isRulesFileCurrent, type SavedRules } from './rules-file';
import { inputsOf, readStored, upgraded, writeStored, type Stored } from './stored';

/** Returns what the user's data should become. It must not alter `stored`. */
export type Edit = (stored: Stored, bundle: Inputs) => Partial<Stored>;

export interface Written {
  catalog: Catalog;
  changed: boolean;
}

/** A transaction that holds the write lock from its start, so that writers take turns. */
async function exclusively<T>(work: (db: Prisma.TransactionClient) => Promise<T>): Promise<T> {
  const locked = async (db: Prisma.TransactionClient) => {
    await db.$executeRaw`UPDATE Status SET id = id WHERE false`;
    // Readers are locked out from the first page that reaches the file, so all wait in memory until the commit.
    await db.$executeRaw`PRAGMA cache_size = -1000000`;
    return work(db);
  };
  try {
    return await database().$transaction(locked, { maxWait: WAIT_MS, timeout: 2 * WAIT_MS });
  } catch (error) {
    throw explained(error);
  }
}

function hashOf(catalog: Catalog): string {
  const hash = createHash('sha256');
  // Keys are sorted, since their order depends on whether a record came from the bundle or from a sync.
  for (const record of Object.values(catalog).flat()) {
    hash.update(JSON.stringify(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))));
  }
  return hash.digest('hex');
}

export const savedRules = (catalog: Catalog): string =>
  JSON.stringify({ program: programHash(), rules: fieldRulesOf(catalog) } satisfies SavedRules);

/** Makes the rules file agree with the database. Under the lock, so that an older copy never lands last. */
export async function publishRules(): Promise<void> {
  const rulesIn = async (db: Prisma.TransactionClient) => (await db.status.findFirstOrThrow()).rules;
  const [, published] = attempt(() => readFileSync(rulesFile(), 'utf8'));
  if (isRulesFileCurrent() && published === (await rulesIn(database()))) return;
  await exclusively(async (db) => {
    writeFileSync(`${rulesFile()}.new`, await rulesIn(db));
    renameSync(`${rulesFile()}.new`, rulesFile());
  });
}

/** The only way in which data changes: one transaction stores the edit and derives the whole catalog anew. */
export async function writeCatalog(edit: Edit): Promise<Written> {
  const bundle = readBundle();
  const hashes = bundleHashes();

  const written = await exclusively(async (db) => {
    const status = await db.status.findFirstOrThrow();
    const found = await readStored(db);
    const stored = status.factsHash === hashes.factsHash ? found : upgraded(found);
    const edits = edit(stored, bundle);
    const next = { ...stored, ...edits };
    await writeStored(db, found, next);

    const catalog = buildCatalog(inputsOf(bundle, next), [...next.imports.values()]);
    const catalogHash = hashOf(catalog);
    const changed = catalogHash !== status.catalogHash;
    if (!changed && status.buildHash === hashes.buildHash) return { catalog, changed };

    await replaceCatalog(db, catalog);
    await db.status.updateMany({
      data: {
        ...hashes,
        catalogHash,
        rules: savedRules(catalog),
        revision: status.revision + Number(changed),
        syncedAt: changed && edits.synced ? new Date().toISOString() : status.syncedAt,
      },
    });
    return { catalog, changed };
  });

  await publishRules();
  return written;
}
