import { mapValues } from 'es-toolkit';
import type { z } from 'zod';
import type { Facts, Inputs } from '@/lib/catalog/inputs';
import { mergeDates, mergeFacts } from '@/lib/catalog/merge';
import { importSchema, type Import } from '@/lib/catalog/notes/imports';
import type { Prisma } from './generated/client';
import { commitsSchema, FACT_SCHEMAS, parseStored, STORED_VERSION } from './json';

export type SyncedCommits = z.infer<typeof commitsSchema>;

/** What the user added. */
export interface Stored {
  /** Synced before the current bundle came. */
  superseded: Facts;
  synced: Facts;
  commits: SyncedCommits;
  /** By name, oldest first. */
  imports: Map<string, Import>;
}

export const NO_FACTS: Facts = {
  observations: [],
  pages: [],
  kubeadm: [],
  keps: [],
  planRevisions: [],
  dates: [],
  notes: [],
};

/** What becomes of the user's data when a new bundle comes. */
export const upgraded = ({ superseded, synced, commits, imports }: Stored): Stored => ({
  superseded: mergeFacts(superseded, synced),
  synced: NO_FACTS,
  commits: mapValues(commits, ({ time }) => ({ time, isLatest: false })),
  imports,
});

export function inputsOf(bundle: Inputs, { superseded, synced }: Stored): Inputs {
  // The dates that we wrote are part of the bundle, so they too win over a sync from before it.
  const bundled = { ...bundle, dates: mergeDates(bundle.authored.dates, bundle.dates) };
  return { ...bundle, ...mergeFacts(mergeFacts(superseded, bundled), synced) };
}

export async function readImports(db: Prisma.TransactionClient): Promise<Stored['imports']> {
  const rows = await db.storedImport.findMany({ orderBy: { id: 'asc' } });
  return new Map(rows.map(({ name, content, version }) => [name, parseStored(importSchema, content, version)]));
}

export async function readStored(db: Prisma.TransactionClient): Promise<Stored> {
  const rows = await db.syncedFacts.findMany();
  function read<T>(schema: z.ZodType<T>, kind: string, superseded: boolean): T | undefined {
    const row = rows.find((candidate) => candidate.kind === kind && candidate.superseded === superseded);
    return row && parseStored(schema, row.records, row.version);
  }
  const layer = (superseded: boolean) =>
    mapValues(FACT_SCHEMAS, (schema, kind) => read<unknown>(schema, kind, superseded) ?? []) as Facts;
  const commits = read(commitsSchema, 'commits', false) ?? {};
  return { superseded: layer(true), synced: layer(false), commits, imports: await readImports(db) };
}

/** Writes the parts of `next` that are not the very ones of `previous`. */
export async function writeStored(db: Prisma.TransactionClient, previous: Stored, next: Stored): Promise<void> {
  async function write(kind: string, superseded: boolean, records: object) {
    await db.syncedFacts.deleteMany({ where: { kind, superseded } });
    await db.syncedFacts.createMany({
      data: { kind, superseded, version: STORED_VERSION, records: JSON.stringify(records) },
    });
  }
  for (const layer of ['superseded', 'synced'] as const) {
    if (next[layer] === previous[layer]) continue;
    for (const [kind, records] of Object.entries(next[layer])) await write(kind, layer === 'superseded', records);
  }
  if (next.commits !== previous.commits) await write('commits', false, next.commits);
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
