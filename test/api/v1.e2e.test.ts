import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { loadedData, runningSite } from '../support/site';

const data = loadedData();
const server = runningSite();

const get = (path, init) => fetch(server.url + path, init);
const text = async (path) => (await get(path)).text();
const api = async (path) => (await get(`/api/v1${path}`)).json();

describe('the OpenAPI document', () => {
  const CALLS = [
    ['/gates', '/gates', 200],
    ['/gates', '/gates?sig=nope', 400],
    ['/gates/{name}', '/gates/InPlacePodVerticalScaling', 200],
    ['/gates/{name}', '/gates/kubeadm-IPv6DualStack', 200],
    ['/gates/{name}', '/gates/Accelerators', 200],
    ['/gates/{name}', '/gates/ImageVolume?release=1.31', 200],
    ['/gates/{name}', '/gates/ImageVolume?release=latest', 400],
    ['/gates/{name}', '/gates/Nope', 404],
    ['/keps/{number}', '/keps/1287', 200],
    ['/keps/{number}', '/keps/99999', 404],
    ['/releases', '/releases', 200],
    ['/releases/{version}', '/releases/1.27.1', 200],
    ['/releases/{version}', '/releases/1.9', 200],
    ['/releases/{version}', '/releases/latest', 400],
    ['/releases/{version}', '/releases/1.99', 404],
    ['/releases/{version}/digest', '/releases/1.35/digest?sig=node', 200],
    ['/releases/{version}/digest', '/releases/1.35/digest?lang=ja', 200],
    ['/compare/{range}', '/compare/1.33...1.30', 200],
    ['/compare/{range}', '/compare/1.30', 400],
    ['/notes', '/notes?gate=PodHostIPs', 200],
    ['/notes', '/notes?pageSize=9999', 400],
    ['/notes', '/notes?page=0', 400],
  ];

  test('is valid OpenAPI 3.1, and each of its routes is tried below', async () => {
    const document = await api('/openapi.json');
    expect(await new Validator().validate(document)).toEqual({ valid: true });
    expect(document).toMatchObject({ openapi: '3.1.0', servers: [{ url: `${server.url}/api/v1` }] });
    expect(new Set(CALLS.map(([route]) => route))).toEqual(new Set(Object.keys(document.paths)));
  });

  test.each(CALLS)('describes %s: %s answers %i', async (route, path, status) => {
    const [{ paths, components }, response] = [await api('/openapi.json'), await get(`/api/v1${path}`)];
    const { schema } = paths[route].get.responses[status].content['application/json'];
    const validate = new Ajv({ strict: false }).compile({ ...schema, components });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([status, '*']);
    expect(validate(await response.json()), JSON.stringify(validate.errors)).toBe(true);
    expect(validate({})).toBe(false);
  });
});

test('a gate answers to its alias, with its history and its notes', async () => {
  const gate = await api('/gates/nongracefulshutdown');
  expect(gate).toMatchObject({
    name: 'NodeOutOfServiceVolumeDetach',
    scope: 'kubernetes',
    sig: 'storage',
    removedIn: '1.32',
    keps: [2268],
  });
  expect(gate.history.at(-1)).toEqual({
    from: '1.28',
    to: '1.31',
    stage: 'ga',
    default: true,
    locked: true,
    basis: 'source',
  });
  expect(gate.notes).toContainEqual(
    expect.objectContaining({ id: 'pr-127019', release: '1.32', prs: [127019], article: null, text: null, made: true }),
  );
});

test('a gate has recipes for the release asked about, and none where nothing is to be set', async () => {
  const { recipes } = await api('/gates/NFTablesProxyMode?release=1.30');
  expect(recipes.find(({ form }) => form === 'config').text).toMatch(
    /KubeProxyConfiguration[^]*NFTablesProxyMode: true[^]*mode: nftables/,
  );
  expect(await api('/gates/SidecarContainers?release=1.33')).toMatchObject({
    recipes: [],
    recipeNote: expect.stringContaining('locked'),
  });
});

test('an unknown gate and an unknown route are errors that help', async () => {
  expect((await api('/gates/PodHostIP')).error.message).toContain('PodHostIPs');
  expect((await api('/nothing/here')).error.code).toBe('not-found');
});

test('notes are paged, and filters combine', async () => {
  const [first, second] = [
    await api('/notes?release=1.32&sig=apps&pageSize=5'),
    await api('/notes?release=1.32&sig=apps&pageSize=5&page=2'),
  ];
  expect(new Set([...first.notes, ...second.notes].map(({ id }) => id)).size).toBe(10);
  expect(second.notes.map(({ release, sigs }) => [release, sigs.includes('apps')])).toEqual(
    Array(5).fill(['1.32', true]),
  );
});

test('an unchanged answer is not sent twice', async () => {
  const { headers } = await get('/api/v1/releases/1.32');
  expect(headers.get('cache-control')).toContain('public');
  expect((await get('/api/v1/releases/1.32', { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
});

test('the three exports hold the API’s rows, in its order', async () => {
  const query = 'sig=apps,node&stage=beta&release=1.32&sort=first';
  const names = (await api(`/gates?${query}`)).gates.map(({ name }) => name);
  const exported = (format) => text(`/export/timeline?${query}&format=${format}`);
  expect(names.length).toBeGreaterThan(20);
  expect(parse(await exported('csv'), { columns: true }).map(({ gate }) => gate)).toEqual(names);
  expect(JSON.parse(await exported('json')).rows.map(({ gate }) => gate)).toEqual(names);
  expect([...(await exported('markdown')).matchAll(/^\| \[(\w+)\]/gm)].map(([, name]) => name)).toEqual(names);
});

test('the server’s HTML for a shared link holds its first rows', async () => {
  const query = 'sig=node&stage=ga&release=1.34';
  const rows = [...(await text(`/?${query}`)).matchAll(/class="gate-link"[^>]* href="\/gates\/(\w+)"/g)].map(
    ([, name]) => name,
  );
  expect(rows).toEqual((await api(`/gates?${query}`)).gates.slice(0, 36).map(({ name }) => name));
});

test('each page has its own title and description, and a canonical address on the public origin', async () => {
  const paths = [
    '/?sig=apps',
    '/gates/PodHostIPs',
    '/releases',
    '/releases/1.32',
    '/compare/1.30...1.33',
    '/releases/1.32/digest?sig=apps',
    '/releases/1.38',
    '/can-i-use',
    '/about',
    '/sigs',
    '/sigs/apps',
    '/notes',
    '/notes/pr-128247',
    '/articles/1-32-sig-apps',
    '/check',
    '/insights',
    '/errata',
  ];
  const heads = await Promise.all(paths.map(async (path) => (await text(path)).split('</head>')[0]));
  const found = (pattern) => heads.map((head) => pattern.exec(head)[1]);
  expect(new Set(found(/<title>(.+?)</)).size).toBe(paths.length);
  expect(new Set(found(/name="description" content="(.+?)"/)).size).toBe(paths.length);
  expect(found(/rel="canonical" href="(.+?)"/)).toEqual(paths.map((path) => server.url + path));
  expect(await text('/sitemap.xml')).toContain(`<loc>${server.url}/gates/PodHostIPs</loc>`);
});

test('a gate’s link unfurls with a picture, and it has a badge, a lane and feeds', async () => {
  const [, image] = /property="og:image" content="(.+?)"/.exec(await text('/gates/RootCAConfigMap'));
  const picture = Buffer.from(await (await get(image.replace(server.url, ''))).arrayBuffer());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);
  expect(await text('/gates/PodHostIPs/badge.svg')).toContain('Works by default since 1.29');
  expect(await text('/gates/PodHostIPs/lane.svg')).toContain('GA locked');
  for (const feed of ['/feed.xml', '/sigs/node/feed.xml', '/gates/NodeSwap/feed.xml'])
    expect(await text(feed)).toContain('urn:gatewatch:change:NodeSwap:1.38');
});

describe('the terminal', () => {
  test('gives the API’s JSON', async () => {
    const printed = async (...args) => JSON.parse((await runCli([...args, '--format', 'json'], { data })).stdout);
    expect(await printed('show', 'SelfSubjectReview')).toEqual(await api('/gates/APISelfSubjectReview'));
    expect(await printed('compare', '1.27.1', '1.27.2')).toEqual(await api('/compare/1.27.1...1.27.2'));
  });

  test('colours its text unless NO_COLOR is set', async () => {
    const shown = async (env) =>
      (await runCli(['show', 'PodHostIPs'], { data, env: { FORCE_COLOR: '1', ...env } })).stdout;
    expect(await shown({ NO_COLOR: undefined })).toContain('\u001b[');
    expect(await shown({ NO_COLOR: '1' })).toMatch(/^PodHostIPs: Works by default since 1\.29[^\u001b]*$/);
  });

  test('refuses an unknown gate or release, and says what to do', async () => {
    expect(await runCli(['show', 'PodHostIP'], { data })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('PodHostIPs'),
    });
    expect(await runCli(['compare', '1.30', '1.99'], { data })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('sync'),
    });
  });
});
