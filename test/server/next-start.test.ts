import { copyFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { MANY_COMMANDS, runCli, spawnCli, tempFolder } from '../support/cli';
import { articleFile, NEW_GATE, NEXT_MINOR, nextRelease } from '../support/upstream';

const ROOT = path.resolve(import.meta.dirname, '../..');

describe('plain `next start`, on an empty data folder', () => {
  const [data, startedAt] = [tempFolder(), Date.now()];
  let server, url;
  const get = (address, init) => fetch(url + address, { redirect: 'manual', ...init });
  const text = async (address) => (await get(address)).text();

  beforeAll(async () => {
    server = spawnCli(['start', '--port', '0', '--hostname', '127.0.0.1'], {
      command: [process.execPath, 'node_modules/next/dist/bin/next'],
      cwd: ROOT,
      data,
      env: { NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' },
    });
    url = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(server.output.stdout)?.[0], MANY_COMMANDS);
  });
  afterAll(() => server.child.kill());

  it('loads the catalog, and is healthy', async () => {
    const response = await get('/healthz');
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(await response.json()).toMatchObject({ status: 'ok', revision: 1, sync: null });
    expect(await text('/about')).toContain(`rel="canonical" href="${url}/about"`);
  });

  it.each([
    ['/', 200],
    ['/about', 200],
    ['/api/v1/gates', 200],
    ['/gates/sidecarcontainers', 308],
    ['/releases/v1.32?sig=apps', 307],
    ['/compare', 307],
    ['/gates/Nothing', 404],
    ['/releases/1.32/nothing', 404],
    ['/_next/static/none.js', 404],
    ...['/index', '/404', '/500', '/_error', '/_app', '/_global-error'].map((name) => [name, 404]),
  ])('answers %s with %i and the security headers', async (address, status) => {
    const response = await get(address);
    expect(response.status).toBe(status);
    expect(response.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  });

  it.each([
    ['POST', '/gates', 405],
    ['DELETE', '/about', 405],
    ['GET', '/gates/%E0%A4%A', 400],
    ['GET', '/gates/a%00', 400],
    ['GET', `/gates?q=${'a'.repeat(5000)}`, 414],
  ])('refuses a bad request, in JSON and with CORS for the API (%#)', async (method, address, status) => {
    const [page, api] = [await get(address, { method }), await get(`/api/v1${address}`, { method })];
    expect([page.status, api.status]).toEqual([status, status]);
    expect([page, api].map(({ headers }) => headers.get('access-control-allow-origin'))).toEqual([null, '*']);
    expect(await api.json()).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
  });

  it('answers a preflight', async () => {
    const { status, headers } = await get('/api/v1/gates', { method: 'OPTIONS' });
    expect([status, headers.get('access-control-allow-origin'), headers.get('access-control-allow-methods')]).toEqual([
      204,
      '*',
      'GET, HEAD, OPTIONS',
    ]);
  });

  it.each(['/about', '/gates/PodHostIPs', '/feed.xml', '/api/v1/openapi.json'])(
    'answers 304 to the tag of %s',
    async (address) => {
      const { headers } = await get(address);
      expect(headers.get('cache-control')).toBe('public, max-age=0, s-maxage=60');
      // Left to itself, `fetch` adds `no-cache` to a conditional request.
      const conditional = { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' };
      expect((await get(address, { headers: conditional, cache: 'force-cache' })).status).toBe(304);
    },
  );

  it.each(['/compare/1.30...1.31?', '/compare/1.30...1.31?sig=apps&', '/gates/PodHostIPs/card.png?'])(
    'renders %s once, whatever else the query holds',
    async (address) => {
      const cache = async (query) => (await get(address + query)).headers.get('x-nextjs-cache');
      expect([await cache('a=1'), await cache('b=2')]).toEqual(['MISS', 'HIT']);
    },
  );

  it('never gives a router’s payload as the page', async () => {
    const payload = await get('/sigs', { headers: { rsc: '1' }, redirect: 'follow' });
    expect(payload.headers.get('content-type')).toContain('text/x-component');
    expect(payload.url).not.toBe(`${url}/sigs`);
    expect(await text('/sigs')).toMatch(/^<!DOCTYPE html>/);
  });

  it(
    'shows a sync, an import, a restored backup and a deleted database at the next request',
    MANY_COMMANDS,
    async () => {
      const [file, backup] = [path.join(data, 'gatewatch.db'), path.join(tempFolder(), 'backup.db')];
      const shown = async () => ({
        gate: (await get(`/gates/${NEW_GATE}`)).status,
        release: (await text('/releases')).includes(`newest known here is ${NEXT_MINOR}`),
        article: (await text('/sitemap.xml')).match(/\/articles\//g).length,
      });
      const before = await shown();
      expect(before).toEqual({ gate: 404, release: false, article: 5 });

      await runCli(['sync', '--from', nextRelease()], { data });
      const synced = { gate: 200, release: true, article: 5 };
      expect(await shown()).toEqual(synced);
      copyFileSync(file, backup);
      await runCli(['import', articleFile('teapots')], { data });
      expect(await shown()).toEqual({ ...synced, article: 6 });
      copyFileSync(backup, file);
      expect(await shown()).toEqual(synced);
      rmSync(file);
      expect(await shown()).toEqual(before);
    },
  );

  it('has written nothing into the package, and leaves the database in one file', async () => {
    server.child.kill('SIGTERM');
    await server.result;
    const built = path.join(ROOT, '.next', 'server');
    const written = readdirSync(built, { recursive: true }).filter(
      (name) => statSync(path.join(built, name)).mtimeMs > startedAt,
    );
    expect(written).toEqual([]);
    expect(readdirSync(data).filter((name) => name.startsWith('gatewatch.db'))).toEqual(['gatewatch.db']);
  });
});
