import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CLI, runCli, spawnCli, startServer, tempFolder } from '../support/cli';
import { NEW_GATE, NEXT_MINOR, nextRelease, writeFiles } from '../support/upstream';

const ORIGIN = 'https://gates.example.com';

describe('gatewatch serve', () => {
  const data = tempFolder();
  let server;
  const get = (path) => fetch(server.url + path);

  beforeAll(async () => {
    server = await startServer({ data, env: { GATEWATCH_ORIGIN: ORIGIN } });
  });
  afterAll(() => server?.stop());

  it('is healthy once it says that it is ready', async () => {
    const response = await get('/healthz');
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(await response.json()).toMatchObject({ status: 'ok', revision: 1 });
  });

  it.each(['/', '/about', '/gates/SidecarContainers', '/gates/Nothing', '/api/v1/gates', '/_next/static/none.js'])(
    'sends the security headers with %s',
    async (path) => {
      const { headers } = await get(path);
      expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
      expect(headers.get('x-content-type-options')).toBe('nosniff');
    },
  );

  it.each(['/index', '/404', '/500', '/_error', '/_app', '/_document', '/_global-error', '/_next/data/x/index.json'])(
    'does not serve %s, a name of Next’s own',
    async (path) => expect((await get(path)).status).toBe(404),
  );

  it.each(['/', '/about', '/sigs'])('tags %s, and answers 304 to its tag', async (path) => {
    const etag = (await get(path)).headers.get('etag');
    expect(etag).toMatch(/".+"$/);
    // Left to itself, `fetch` adds `no-cache` to a conditional request.
    const headers = { 'if-none-match': etag, 'cache-control': 'max-age=0' };
    expect((await fetch(server.url + path, { headers, cache: 'force-cache' })).status).toBe(304);
  });

  it('answers with the page, though the headers of Next’s router are garbled', async () => {
    const response = await fetch(`${server.url}/sigs`, { headers: { rsc: '1', 'next-router-state-tree': 'zz' } });
    expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('<h1')]);
  });

  it('gives the timeline the same kinds of head tags as a page of the other router', async () => {
    const tagsOf = async (path) => {
      const [head] = (await (await get(path)).text()).split('</head>');
      return new Set(
        head.match(/(name|property)="(description|viewport|og:\w+|twitter:\w+)"|rel="(canonical|alternate|icon)"/g),
      );
    };
    expect((await tagsOf('/')).size).toBeGreaterThan(10);
    expect(await tagsOf('/')).toEqual(await tagsOf('/sigs/apps'));
  });

  it('gives the timeline an icon that the browser may keep', async () => {
    const icon = await get(/rel="icon" href="(.+?)"/.exec(await (await get('/')).text())[1]);
    expect(icon.headers.get('cache-control')).toContain('immutable');
    expect(await icon.text()).toBe(await (await get('/icon.svg')).text());
  });

  it.each(['/', '/sigs'])('has the browser compile the scripts of %s as they arrive', async (path) => {
    const tags = (await (await get(path)).text()).match(/<script [^>]*\/chunks\/[^>]+>/g);
    const scripts = tags.filter((tag) => !/nomodule/i.test(tag)).map((tag) => /src="(.+?)"/.exec(tag)[1]);
    const firstLines = await Promise.all(scripts.map(async (src) => (await (await get(src)).text()).split('\n')[0]));
    expect(new Set(firstLines)).toEqual(new Set(['//# allFunctionsCalledOnLoad']));
  });

  it('puts the title in the head, and the public origin in canonical links', async () => {
    const [head] = (await (await get('/gates/SidecarContainers')).text()).split('</head>');
    expect(head).toMatch(/<title>[^<]*SidecarContainers/);
    expect(head).toContain(`${ORIGIN}/gates/SidecarContainers`);
    expect((await get('/about')).headers.get('link')).toContain(`<${ORIGIN}/about>; rel="canonical"`);
  });

  it('shows a sync by another process at once', async () => {
    const gateNames = async () => (await (await get('/api/v1/gates')).json()).gates.map(({ name }) => name);
    expect(await gateNames()).not.toContain(NEW_GATE);
    await runCli(['sync', '--from', nextRelease()], { data });
    expect(await gateNames()).toContain(NEW_GATE);
    for (const path of [`/gates/${NEW_GATE}`, `/releases/${NEXT_MINOR}`]) expect((await get(path)).status).toBe(200);
  });

  it('says in one line why it cannot start', async () => {
    const failures = [
      [await runCli(['serve'], { env: { PORT: new URL(server.url).port } }), 'already in use'],
      [await runCli(['serve', '--port', '0'], { env: { GATEWATCH_ORIGIN: 'example.com' } }), 'GATEWATCH_ORIGIN'],
      [
        await runCli(['serve', '--port', '0'], { data: writeFiles(tempFolder(), { 'gatewatch.db': 'x'.repeat(999) }) }),
        'damaged',
      ],
    ];
    for (const [{ code, stderr }, cause] of failures) {
      expect([code, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringContaining(cause)]);
    }
  });

  it('stops cleanly on SIGTERM, though a client keeps its connection', async () => {
    await (await get('/')).text();
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('gatewatch serve, while it loads the catalog', () => {
  async function loading() {
    const data = tempFolder();
    const started = spawnCli(['serve', '--port', '0'], { data, detached: true });
    await once(started.child.stdout, 'data');
    expect(started.output.stdout).toContain('Loading the catalog');
    return { data, ...started };
  }

  it.each([
    ['SIGTERM', (pid) => process.kill(pid, 'SIGTERM')],
    ['Ctrl-C', (pid) => process.kill(-pid, 'SIGINT')],
  ])('stops cleanly on %s, and starts the next time', async (_, stop) => {
    const { data, child, result } = await loading();
    stop(child.pid);
    expect(await result).toMatchObject({ code: 0, stderr: '' });
    const server = await startServer({ data });
    const { status } = await fetch(`${server.url}/api/v1/gates/SidecarContainers`);
    await server.stop();
    expect(status).toBe(200);
  });

  it('loads it under the task runner of `npm start` too', async () => {
    const runner = `if (process.argv[2] !== 'serve') throw new Error('No such task'); require(${JSON.stringify(CLI)});`;
    const folder = writeFiles(tempFolder(), { 'runner.cjs': runner });
    const server = await startServer({ command: [process.execPath, `${folder}/runner.cjs`] });
    const { status } = await fetch(`${server.url}/api/v1/gates/SidecarContainers`);
    await server.stop();
    expect(status).toBe(200);
  });

  it('says in one line that it found the database damaged', async () => {
    const data = tempFolder();
    await (await startServer({ data })).stop();
    const client = createClient({ url: pathToFileURL(`${data}/gatewatch.db`).href });
    await client.executeMultiple("UPDATE Status SET buildHash = 'older'; DROP TABLE NoteSearch");
    client.close();
    const { code, stderr } = await runCli(['serve', '--port', '0'], { data });
    expect([code, ...stderr.trimEnd().split('\n')]).toEqual([1, expect.stringMatching(/^gatewatch: \S+ is damaged/)]);
  });
});
