import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { publicOrigin } from '@/lib/config';
import { current } from '@/lib/db/current';
import { neighbouringRanges } from '@/lib/lifecycle/comparison';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { apiPath } from '@/lib/urls';

/** The route handlers to save, each with the values of its parameter. */
function routesOf({ gates, sigs, releases }: CatalogIndex): Record<string, string[]> {
  const [names, versions, once] = [gates.map(({ name }) => name), releases.map(({ version }) => version), ['']];
  return {
    'feed.xml': once,
    'gatewatch.mjs': once,
    'gatewatch.mjs.sha256': once,
    'llms.txt': once,
    'gates/[name]/badge.svg': names,
    'gates/[name]/feed.xml': names,
    'gates/[name]/lane.svg': names,
    'sigs/[slug]/feed.xml': sigs,
    'releases/[version]/digest.md': versions,
    'data/catalog.json': once,
    'data/fields.json': once,
    'data/notes.json': once,
    'data/rules.json': once,
    'data/timeline.json': once,
    'api/v1/openapi.json': once,
    'api/v1/gates': once,
    'api/v1/gates/[name]': names,
    'api/v1/releases': once,
    'api/v1/releases/[version]': versions,
    'api/v1/releases/[version]/digest': versions,
    'api/v1/compare/[range]': neighbouringRanges(releases),
    'api/v1/notes': once,
  };
}

const PARAMETER = /\[(\w+)\]/;

type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

/** Asks the server's own handlers, with no query, and saves their answers in the site. */
export async function writeFiles(site: string): Promise<void> {
  for (const [route, values] of Object.entries(routesOf((await current()).catalog))) {
    const { GET } = (await import(`../../../app/${route}/route.ts`)) as { GET: Handler };
    const inApi = /^api\/v1(\/[^.]+)$/.exec(route)?.[1];
    for (const value of values) {
      const name = (inApi ? apiPath(inApi) : `/${route}`).replace(PARAMETER, () => value);
      const params = Promise.resolve(value ? { [PARAMETER.exec(route)![1]!]: value } : {});
      const response = await GET(new Request(publicOrigin() + name), { params });
      if (!response.ok) throw new Error(`${name} answered ${response.status}.`);
      mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
      writeFileSync(path.join(site, name), new Uint8Array(await response.arrayBuffer()));
    }
  }
  // Jekyll, which GitHub Pages runs on a branch, would leave out `_next`.
  writeFileSync(path.join(site, '.nojekyll'), '');
}
