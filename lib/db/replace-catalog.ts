import { chunk } from 'es-toolkit';
import type { Catalog } from '@/lib/lifecycle/model';
import { catalogRows } from './catalog-rows';
import { Prisma } from './generated/client';

const BATCH_ROWS = 2000;

/** One statement for a batch is some twenty times faster than `createMany`. Each row's rowid is its index. */
async function insert(transaction: Prisma.TransactionClient, table: string, columns: string[], rows: object[]) {
  const names = columns.map((column) => `"${column}"`).join();
  const values = columns.map((column) => `value ->> '${column}'`).join();
  const sql = `INSERT INTO "${table}" (rowid, ${names}) SELECT key + ?, ${values} FROM json_each(?)`;
  for (const [index, batch] of chunk(rows, BATCH_ROWS).entries()) {
    await transaction.$executeRawUnsafe(sql, index * BATCH_ROWS, JSON.stringify(batch));
  }
}

const columnsOf = (model: Prisma.ModelName): string[] =>
  Object.keys(Prisma[`${model}ScalarFieldEnum`]).filter((column) => column !== 'id');

export async function replaceCatalog(transaction: Prisma.TransactionClient, catalog: Catalog): Promise<void> {
  const { tables, searchRows } = catalogRows(catalog);
  const models = Object.keys(tables) as (keyof typeof tables)[];
  for (const model of models.toReversed()) await transaction.$executeRawUnsafe(`DELETE FROM "${model}"`);
  for (const model of models) await insert(transaction, model, columnsOf(model), tables[model]);

  await transaction.$executeRaw`INSERT INTO NoteSearch (NoteSearch) VALUES ('delete-all')`;
  await insert(transaction, 'NoteSearch', ['terms'], searchRows);
  await transaction.$executeRaw`INSERT INTO NoteSearch (NoteSearch) VALUES ('optimize')`;
}
