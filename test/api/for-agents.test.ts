import { beforeAll, describe, expect, test, vi } from 'vitest';
import { bundledCatalog } from '../support/catalog';
import { chooseData } from '../support/database';
import { loadedData } from '../support/site';

const ORIGIN = 'https://gates.example';
const ROUTES = import.meta.glob('../../app/**/route.ts');

beforeAll(() => {
  chooseData(loadedData());
  vi.stubEnv('GATEWATCH_ORIGIN', ORIGIN);
});

/** Calls the handler whose folder matches the address. */
async function get(address) {
  const url = new URL(address, ORIGIN);
  for (const [file, load] of Object.entries(ROUTES).filter(([file]) => !file.includes('[['))) {
    const pattern = file
      .slice('../../app'.length, -'/route.ts'.length)
      .replace('[...view]', '(?<view>.+)')
      .replace(/\[(\w+)\]/, '(?<$1>[^/]+)');
    const match = new RegExp(`^${pattern}$`).exec(url.pathname);
    const params = { ...match?.groups, view: match?.groups?.view?.split('/') };
    if (match) return (await load()).GET(new Request(url), { params: Promise.resolve(params) });
  }
  throw new Error(`No route serves ${address}`);
}

const linksIn = (text) => [...text.matchAll(/\]\((.+?)\)/g)].map(([, url]) => url);

describe('/llms.txt', () => {
  test('says what the data is, and each of its links answers', async () => {
    const text = await (await get('/llms.txt')).text();
    expect(text).toMatch(new RegExp(`^# Gatewatch\n\n> The life of ${bundledCatalog().gates.length} `));
    expect(linksIn(text)).toContain(`${ORIGIN}/api/v1/gates`);
    for (const link of linksIn(text)) expect((await get(link)).status, link).toBe(200);
  });

  test('names only files on a static site', async () => {
    vi.resetModules();
    vi.doMock('@/lib/build-settings', () => ({ IS_STATIC_SITE: true, BASE_PATH: '' }));
    const { llmsText } = await import('@/lib/formats/llms');
    vi.doUnmock('@/lib/build-settings');
    vi.resetModules();
    const text = llmsText({ ...bundledCatalog(), syncedAt: null }, ORIGIN);
    expect(linksIn(text)).toContain(`${ORIGIN}/api/v1/gates.json`);
    for (const link of linksIn(text)) expect(link).toMatch(/\.(json|md|mjs|sha256)$/);
    expect(text).not.toMatch(/\?\w+=|\/export/);
  });
});

test('a digest comes as Markdown, for a SIG too', async () => {
  const response = await get('/releases/1.33/digest.md?sig=storage');
  expect(response.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  const [storage, all] = [await response.text(), await (await get('/releases/1.33/digest.md')).text()];
  expect(storage).toMatch(/^# .*1\.33.*Storage|^# .*Storage.*1\.33/);
  expect(storage).not.toContain('### [SidecarContainers]');
  expect(all).toContain(`### [SidecarContainers](${ORIGIN}/gates/SidecarContainers#v1.33)`);
  expect((await get('/releases/1.99/digest.md')).status).toBe(404);
  expect((await get('/releases/1.33/digest.md?sig=nope')).status).toBe(400);
});
