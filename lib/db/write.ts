import { createHash } from 'node:crypto';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import type { Inputs } from '@/lib/catalog/inputs';
import type { Catalog } from '@/lib/lifecycle/model';
import { saveDerived, sweepDerived } from './derived';
import { bundleHashes } from './fingerprint';
import type { Prisma } from './generated/client';
import { replaceCatalog } from './replace-catalog';
import { replaceDatabase } from './replace-database';
import { inputsOf, readStored, upgraded, writeStored, type Stored } from './stored';

/** Returns what the user's data should become. It must not alter `stored`. */
type Edit = (stored: Stored, bundle: Inputs) => Partial<Stored>;

export interface Written {
  catalog: Catalog;
  changed: boolean;
}

function hashOf(catalog: Catalog): string {
  const hash = createHash('sha256');
  // Keys are sorted, since their order depends on whether a record came from the bundle or from a sync.
  for (const record of Object.values(catalog).flat()) {
    hash.update(JSON.stringify(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))));
  }
  return hash.digest('hex');
}

async function store(db: Prisma.TransactionClient, edit: Edit): Promise<Written> {
  const [bundle, hashes] = [readBundle(), bundleHashes()];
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
      revision: status.revision + Number(changed),
      syncedAt: changed && edits.synced ? new Date().toISOString() : status.syncedAt,
    },
  });
  return { catalog, changed };
}

async function write<T extends Written | null>(change: (db: Prisma.TransactionClient) => Promise<T>): Promise<T> {
  const { result, stamp } = await replaceDatabase(change);
  sweepDerived();
  // So that the next check starts at once, even if it may not write to the folder.
  if (result) saveDerived('rules', stamp, fieldRulesOf(result.catalog));
  return result;
}

/** The only way in which data changes: it stores the edit, and derives the whole catalog anew. */
export const writeCatalog = (edit: Edit): Promise<Written> => write((db) => store(db, edit));

export const holdsThisBundle = async (db: Prisma.TransactionClient): Promise<boolean> =>
  (await db.status.findFirstOrThrow()).buildHash === bundleHashes().buildHash;

/** Creates or upgrades the database, unless another process has while this one waited for its turn. */
export const loadBundle = (): Promise<unknown> =>
  write(async (db) => ((await holdsThisBundle(db)) ? null : store(db, () => ({}))));
