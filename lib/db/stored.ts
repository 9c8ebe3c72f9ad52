import type { Facts, Inputs } from '@/lib/catalog/inputs';
import { mergeDates, mergeFacts } from '@/lib/catalog/merge';
import { importSchema, type Import } from '@/lib/catalog/notes/imports';
import type { Prisma } from './generated/client';
import { FACT_SCHEMAS, parseStored, STORED_VERSION } from './json';

/** What the user added. */
export interface Stored {
  /** Synced before the current bundle came. */
  superseded: Facts;
  synced: Facts;
  /** By name, oldest first. */
  imports: Map<string, Import>;
}

export const NO_FACTS: Facts = { observations: [], pages: [], kubeadm: [], keps: [], dates: [], notes: [] };

/** What becomes of the user's data when a new bundle comes. */
export const upgraded = ({ superseded, synced, imports }: Stored): Stored => ({
  superseded: mergeFacts(superseded, synced),
  synced: NO_FACTS,
  imports,
});

export function inputsOf(bundle: Inputs, { superseded, synced }: Stored): Inputs {
  // The dates that we wrote are part of the bundle, so they too win over a sync from before it.
  const bundled = { ...bundle, dates: mergeDates(bundle.authored.dates, bundle.dates) };
  return { ...mergeFacts(mergeFacts(superseded, bundled), synced), authored: bundle.authored };
}

export async function readImports(db: Prisma.TransactionClient): Promise<Stored['imports']> {
  const rows = await db.storedImport.findMany({ orderBy: { id: 'asc' } });
  return new Map(rows.map(({ name, content, version }) => [name, parseStored(importSchema, content, version)]));
}

export async function readStored(db: Prisma.TransactionClient): Promise<Stored> {
  const layer = async (superseded: boolean): Promise<Facts> => {
    const rows = await db.syncedFacts.findMany({ where: { superseded } });
    const read = Object.entries(FACT_SCHEMAS).map(([kind, schema]) => {
      const row = rows.find((candidate) => candidate.kind === kind);
      return [kind, row ? parseStored<unknown>(schema, row.records, row.version) : []];
    });
    return Object.fromEntries(read) as Facts;
  };
  return { superseded: await layer(true), synced: await layer(false), imports: await readImports(db) };
}

/** Writes the parts of `next` that are not the very ones of `previous`. */
export async function writeStored(db: Prisma.TransactionClient, previous: Stored, next: Stored): Promise<void> {
  for (const layer of ['superseded', 'synced'] as const) {
    if (next[layer] === previous[layer]) continue;
    const superseded = layer === 'superseded';
    await db.syncedFacts.deleteMany({ where: { superseded } });
    for (const [kind, records] of Object.entries(next[layer])) {
      await db.syncedFacts.createMany({
        data: { kind, superseded, version: STORED_VERSION, records: JSON.stringify(records) },
      });
    }
  }
  if (next.imports === previous.imports) return;
  await db.storedImport.deleteMany();
  await db.storedImport.createMany({
    data: [...next.imports].map(([name, content]) => ({
      name,
      version: STORED_VERSION,
      content: JSON.stringify(content),
    })),
  });
}
