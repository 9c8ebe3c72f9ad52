import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { serialize } from 'node:v8';
import { writeCatalog } from '@/lib/db/write';

/** Vitest's global set-up under `npm test`: one build of the bundle gives every test its catalog and its database. */
export default async function buildOnce(): Promise<void> {
  const { GATEWATCH_TEST_SCRATCH: scratch, GATEWATCH_DATA: data, GATEWATCH_TEST_DATA: built } = process.env;
  if (!scratch || built) return;
  const { catalog } = await writeCatalog(() => ({}));
  writeFileSync(path.join(scratch, 'catalog'), serialize(catalog));
  Object.assign(process.env, { GATEWATCH_TEST_DATA: data, GATEWATCH_TEST_CATALOG: path.join(scratch, 'catalog') });
}
