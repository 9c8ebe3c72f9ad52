import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { runCli, spawnCli, startServer, tempFolder } from '../support/cli';
import { loadedData } from '../support/site';
import { writeFiles } from '../support/upstream';

const ORIGIN = 'https://gates.example.com';

describe('gatewatch serve', () => {
  const data = loadedData();
  let server;
  const get = (path) => fetch(server.url + path);

  beforeAll(async () => {
    // The remotes that the tests name do not exist.
    server = await startServer({ data, env: { GATEWATCH_ORIGIN: ORIGIN } }, ['--sync-every', '24h']);
  });
  afterAll(() => server?.stop());

  it('puts the public origin in a complete head, in feeds and in the sitemap', async () => {
    const [head] = (await (await get('/gates/SidecarContainers')).text()).split('</head>');
    expect(head).toMatch(/<title>[^<]*SidecarContainers/);
    expect(head).toContain(`rel="canonical" href="${ORIGIN}/gates/SidecarContainers"`);
    for (const name of ['type', 'title', 'description', 'url', 'image', 'image:alt', 'site_name'])
      expect(head).toContain(`property="og:${name}"`);
    for (const path of ['/about', '/sitemap.xml', '/robots.txt', '/feed.xml', '/api/v1/openapi.json'])
      expect(await (await get(path)).text()).toContain(ORIGIN);
  });

  it('shows a failed sync in its health, and goes on serving', async () => {
    const health = async () => (await get('/healthz')).json();
    await vi.waitUntil(async () => (await health()).sync.error, { timeout: 50_000, interval: 200 });
    expect(await health()).toMatchObject({ status: 'ok', sync: { every: '24h', lastSuccess: null } });
    expect((await get('/')).status).toBe(200);
  });

  it('says in one line why it cannot start', async () => {
    const damaged = writeFiles(tempFolder(), { 'gatewatch.db': 'x'.repeat(999) });
    const failures = [
      [await runCli(['serve'], { env: { PORT: new URL(server.url).port } }), 'already in use'],
      [await runCli(['serve', '--port', '0'], { env: { GATEWATCH_ORIGIN: 'example.com' } }), 'GATEWATCH_ORIGIN'],
      [await runCli(['serve', '--port', '0', '--sync-every', 'often']), '--sync-every'],
      [await runCli(['serve', '--port', '0'], { data: damaged }), 'damaged'],
    ];
    for (const [{ code, stderr }, cause] of failures) {
      expect([code, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(cause)]);
    }
  });

  it('stops cleanly on SIGTERM, though a client keeps its connection', async () => {
    await (await get('/')).text();
    expect(await server.stop()).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^The scheduled sync failed.*\n$/),
    });
    expect(readdirSync(data).filter((name) => name.startsWith('gatewatch.db'))).toEqual(['gatewatch.db']);
  });
});

it('serve stops cleanly on Ctrl-C while it loads the catalog, and starts the next time', async () => {
  const data = tempFolder();
  const { child, output, result } = spawnCli(['serve', '--port', '0'], { data, detached: true });
  await once(child.stdout, 'data');
  expect(output.stdout).toContain('Loading the catalog');
  process.kill(-child.pid, 'SIGINT');
  expect(await result).toMatchObject({ code: 0, stderr: '' });
  const server = await startServer({ data });
  const { status } = await fetch(`${server.url}/api/v1/gates/SidecarContainers`);
  await server.stop();
  expect(status).toBe(200);
});

it('a bad setting ends any command in one line', async () => {
  const { code, stderr } = await runCli(['check', '--to', '1.33'], {
    input: 'A=true',
    env: { GATEWATCH_ORIGIN: 'nonsense' },
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^gatewatch: GATEWATCH_ORIGIN .*\n$/)]);
});
