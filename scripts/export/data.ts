import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { databaseFile } from '@/lib/db/location';
import { openDatabase } from '@/lib/db/open';
import { writeCatalog } from '@/lib/db/write';

/** An export reads a copy, so that a sync cannot change it halfway, and so that articles can be left out. */
export async function switchToCopyOfData(folder: string, withArticles: boolean): Promise<void> {
  await openDatabase();
  mkdirSync(folder);
  copyFileSync(databaseFile(), path.join(folder, path.basename(databaseFile())));

  process.env.GATEWATCH_DATA = folder;
  await openDatabase();
  if (withArticles) return;
  await writeCatalog(({ imports }) => ({
    imports: new Map([...imports].filter(([, { kind }]) => kind !== 'article')),
  }));
}
