import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { writtenValues } from '@/lib/api/written';
import { publicOrigin } from '@/lib/config';
import { current } from '@/lib/db/current';
import { PACKAGE_ROOT } from '@/lib/package-root';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { apiPath } from '@/lib/urls';

/** These mean nothing without a request, and neither does a route that takes any path. */
const NEED_A_SERVER = ['data/missing', 'data/search', 'healthz'];
const PARAMETER = /(\w+)\/\[(\w+)\]/;

/** Every other route handler is saved, once for each value of its parameter. */
function filesToSave(catalog: CatalogIndex): { route: string; name: string; params: object }[] {
  const written = writtenValues(catalog);
  return globSync('**/route.ts', { cwd: path.join(PACKAGE_ROOT, 'app') })
    .map((file) => path.posix.dirname(file))
    .filter((route) => !NEED_A_SERVER.includes(route) && !route.includes('[...'))
    .flatMap((route) => {
      const inApi = /^api\/v1(\/[^.]+)$/.exec(route)?.[1];
      const name = inApi ? apiPath(inApi) : `/${route}`;
      const [, section, parameter] = PARAMETER.exec(route) ?? [];
      if (!section || !parameter) return { route, name, params: {} };
      const values = written[section];
      if (!values) throw new Error(`lib/api/written.ts lists no values for app/${route}.`);
      return values.map((value) => ({
        route,
        name: name.replace(`[${parameter}]`, () => value),
        params: { [parameter]: value },
      }));
    });
}

type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

/** Asks the server's own handlers, with no query, and saves their answers in the site. */
export async function writeFiles(site: string): Promise<void> {
  for (const { route, name, params } of filesToSave((await current()).catalog)) {
    const { GET } = (await import(`../../app/${route}/route.ts`)) as { GET: Handler };
    const response = await GET(new Request(publicOrigin() + name), { params: Promise.resolve(params) });
    if (!response.ok) throw new Error(`${name} answered ${response.status}.`);
    mkdirSync(path.dirname(path.join(site, name)), { recursive: true });
    writeFileSync(path.join(site, name), new Uint8Array(await response.arrayBuffer()));
  }
  // Jekyll, which GitHub Pages runs on a branch, would leave out `_next`.
  writeFileSync(path.join(site, '.nojekyll'), '');
}
