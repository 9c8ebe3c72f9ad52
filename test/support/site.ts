import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { startServer, tempFolder } from './cli';

/** The tests are being run against an export; see test/bench/export.ts. */
export const isStaticSite = process.env.GATEWATCH_TEST_STATIC === 'true';

/** A new data folder. Under `npm test` it has the bundle loaded already, which saves seconds. */
export function loadedData(): string {
  const [data, loaded] = [tempFolder(), process.env.GATEWATCH_TEST_DATA];
  if (loaded) copyFileSync(path.join(loaded, 'gatewatch.db'), path.join(data, 'gatewatch.db'));
  return data;
}

/** The shared site, or a server of this file's own where it has data to prepare. `url` is set before the tests. */
export function runningSite(prepare?: (data: string) => Promise<unknown>) {
  const site = { url: (!prepare && process.env.GATEWATCH_TEST_URL) || '' };
  let server: Awaited<ReturnType<typeof startServer>> | undefined;
  beforeAll(async () => {
    if (site.url) return;
    const data = loadedData();
    await prepare?.(data);
    server = await startServer({ data });
    site.url = server.url;
  });
  afterAll(() => server?.stop());
  return site;
}
