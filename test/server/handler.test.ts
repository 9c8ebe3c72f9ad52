import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { currentRevision, database } from '@/lib/db/client';
import { requestHandler } from '@/lib/server/handler';
import { newDatabase } from '../support/database';

const bumpRevision = () => database().status.updateMany({ data: { revision: { increment: 1 } } });

describe('the server in front of the app', () => {
  const renders = [];
  const rendersOf = (url) => renders.filter((other) => other === url).length;
  let server;

  async function app({ url, headers }, response) {
    renders.push(url);
    if (url === '/throws') throw new Error('Broken on purpose.');
    const first = currentRevision();
    if (url === '/during-sync' && rendersOf(url) === 1) await bumpRevision();
    response.writeHead(url === '/missing' ? 404 : 200, { 'content-type': 'text/plain' });
    response.end(url === '/constant' ? 'same' : `${headers.rsc ? 'flight' : 'page'} ${first} ${currentRevision()}`);
  }

  async function ask(path, headers = {}, method = 'GET') {
    const sent = request({ host: '127.0.0.1', port: server.address().port, path, headers, method }).end();
    const [response] = await once(sent, 'response');
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
  }

  beforeAll(async () => {
    await newDatabase();
    server = createServer(requestHandler(app)).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });
  afterAll(() => void server.close());
  afterEach(() => void vi.useRealTimers());

  it('renders a URL once for each revision and day, whatever Next’s router asks for', async () => {
    await Promise.all([ask('/a'), ask('/a'), ask('/a', {}, 'HEAD')]);
    await ask('/a');
    expect(rendersOf('/a')).toBe(1);
    expect((await ask('/a', { rsc: '1' })).text).toBe('page 1 1');
    await bumpRevision();
    expect((await ask('/a')).text).toBe('page 2 2');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 86_400_000 });
    await ask('/a');
    expect(rendersOf('/a')).toBe(3);
  });

  it('never sends an answer that was rendered across two revisions', async () => {
    const [, first, second] = (await ask('/during-sync')).text.split(' ');
    expect([first, rendersOf('/during-sync')]).toEqual([second, 2]);
  });

  it.each(['/missing', '/about', '/healthz', '/_next/static/a.js'])('does not keep %s', async (url) => {
    await ask(url);
    await ask(url);
    expect(rendersOf(url)).toBe(2);
  });

  it('answers 304 for as long as the content is the same', async () => {
    const [constant, changing] = [await ask('/constant'), await ask('/b')];
    expect(constant.headers['cache-control']).toMatch(/^public/);
    await bumpRevision();
    const conditional = ({ headers }) => ({ 'if-none-match': headers.etag, 'cache-control': 'no-cache' });
    expect(await ask('/constant', conditional(constant))).toMatchObject({ status: 304, text: '' });
    expect((await ask('/b', conditional(changing))).status).toBe(200);
  });

  it('compresses as the client allows', async () => {
    const body = async (encodings) => (await ask('/constant', { 'accept-encoding': encodings })).bytes;
    expect(String(brotliDecompressSync(await body('gzip, br')))).toBe('same');
    expect(String(gunzipSync(await body('gzip, br;q=0')))).toBe('same');
    expect(String(await body('compress'))).toBe('same');
    expect((await ask('/constant')).headers.vary).toContain('Accept-Encoding');
  });

  it.each([
    ['POST', '/gates', 405],
    ['DELETE', '/gates', 405],
    ['GET', '/gates/%E0%A4%A', 400],
    ['GET', '/gates?q=%zz', 400],
    ['GET', '/gates/a%00', 400],
    ['GET', '/gates\\a', 400],
    ['GET', `/gates?q=${'a'.repeat(5000)}`, 414],
  ])('refuses a bad request before the app sees it (%#)', async (method, path, status) => {
    const [page, api] = [await ask(path, {}, method), await ask(`/api/v1${path}`, {}, method)];
    expect([page.status, api.status, rendersOf(path)]).toEqual([status, status, 0]);
    expect(page.headers['content-security-policy']).toContain("default-src 'self'");
    expect([page, api].map(({ headers }) => headers['access-control-allow-origin'])).toEqual([undefined, '*']);
    expect(JSON.parse(api.text)).toEqual({ error: { code: expect.any(String), message: expect.any(String) } });
  });

  it('answers a preflight', async () => {
    expect(await ask('/api/v1/gates', {}, 'OPTIONS')).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-origin': '*', 'access-control-allow-methods': 'GET, HEAD, OPTIONS' },
    });
  });

  it('answers 500 when the app fails, and logs the cause', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect((await ask('/throws')).status).toBe(500);
    expect(log).toHaveBeenCalledWith(new Error('Broken on purpose.'));
    log.mockRestore();
  });
});
