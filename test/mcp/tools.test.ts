import { readFileSync } from 'node:fs';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { PAGE_SIZE } from '@/lib/mcp/paging';
import { newServer } from '@/lib/mcp/server';
import { CLI, runCli, tempFolder } from '../support/cli';
import { chooseData, officialNote, syncFacts } from '../support/database';
import { loadedData } from '../support/site';

const ORIGIN = 'https://gates.example';
const manifest = (name) => readFileSync(`${import.meta.dirname}/../can-i-use/fixtures/manifests/${name}.yaml`, 'utf8');

const client = new Client({ name: 'test', version: '1' });
beforeAll(async () => {
  chooseData(loadedData());
  vi.stubEnv('GATEWATCH_ORIGIN', ORIGIN);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([newServer().connect(far), client.connect(near)]);
});
afterAll(() => client.close());

async function ask(name, args) {
  const { content, structuredContent, isError } = await client.callTool({ name, arguments: args });
  expect(isError, content[0].text).toBeFalsy();
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}

async function allOf(list, name, args, page = 1) {
  const answer = await ask(name, { ...args, page });
  expect(answer[list].length).toBeLessThanOrEqual(PAGE_SIZE);
  return [...answer[list], ...(answer.nextPage ? await allOf(list, name, args, answer.nextPage) : [])];
}

const api = async (endpoint, params, query = '') =>
  (await ENDPOINTS[endpoint].GET(new Request(`${ORIGIN}/?${query}`), { params: Promise.resolve(params) })).json();

const BROADEST = {
  get_gate: { name: 'DynamicResourceAllocation', release: '1.32' },
  search_gates: {},
  compare_releases: { from: '1.20', to: '1.37' },
  release_digest: { release: '1.35' },
  check_config: { text: 'kubelet --feature-gates=SidecarContainers=true', from: '1.28', to: '1.37' },
  can_i_use: { text: `${manifest('pod-host-users')}\n---\n`.repeat(100) },
};

test('lists six read-only tools, each argument described', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(BROADEST));
  for (const { annotations, inputSchema } of tools) {
    expect(annotations.readOnlyHint).toBe(true);
    for (const argument of Object.values(inputSchema.properties)) expect(argument.description).toMatch(/\w/);
  }
  expect(tools[0].inputSchema.required).toEqual(['name']);
});

test.each(Object.entries(BROADEST))('%s is short at its broadest, with a basis and a link', async (name, args) => {
  const answer = await ask(name, args);
  expect(JSON.stringify(answer).length).toBeLessThan(15_000);
  expect(JSON.stringify(answer.basis)).toMatch(/binary|source|provisional/);
  expect(answer.url).toMatch(`${ORIGIN}/`);
});

describe('the answers', () => {
  test('get_gate answers for one release, in any letter case', async () => {
    const answer = await ask('get_gate', { name: ' sidecarcontainers ', release: 'v1.28' });
    expect(answer).toMatchObject({
      name: 'SidecarContainers',
      answer: expect.stringContaining('On 1.28 it works only when turned on'),
      state: { stage: 'alpha', default: false },
      onByDefaultSince: '1.29',
      url: `${ORIGIN}/gates/SidecarContainers#v1.28`,
      recipes: (await api('getGate', { name: 'SidecarContainers' }, 'release=1.28')).recipes,
    });
    expect(await ask('get_gate', { name: 'SidecarContainers', release: '1.27' })).toMatchObject({
      state: null,
      recipes: [],
    });
  });

  test.each(['eks:1.32', 'v1.32.3-eks-0a1b2c3'])(
    'get_gate and show give the customer of %s no flag',
    async (release) => {
      const name = 'UserNamespacesSupport';
      const answer = await ask('get_gate', { name, release });
      expect(answer).toMatchObject({ works: 'opt-in', recipes: [], url: expect.stringContaining('platform=eks') });
      expect(answer.platform.advice[0].text).toContain('EKS 1.33');
      const { stdout } = await runCli(['show', name, '--release', release], { data: loadedData() });
      expect(stdout).toMatch(/On EKS 1\.32\S* it does not work by default.*\n.*EKS 1\.33/);
      expect(stdout).not.toContain('--feature-gates');
    },
  );

  test('get_gate gives a distribution no recipe for kubeadm or kind', async () => {
    const { recipes } = await ask('get_gate', { name: 'ImageVolume', release: 'talos:1.33' });
    expect(new Set(recipes.map(({ form }) => form))).toEqual(new Set(['flags', 'config']));
  });

  test('get_gate does not pass a provisional removal off as verified', async () => {
    expect(await ask('get_gate', { name: 'InPlacePodVerticalScaling' })).toMatchObject({
      answer: expect.stringMatching(/^Works by default since 1\.33/),
      basis: 'provisional',
    });
  });

  test('get_gate says what a feature needs besides its gate, and what is planned', async () => {
    expect(await ask('get_gate', { name: 'SeccompDefault' })).toMatchObject({
      works: 'needs-more',
      needs: [{ name: 'seccompDefault', component: 'kubelet', met: false }],
      outlook: null,
    });
    expect((await ask('get_gate', { name: 'APISelfSubjectReview', release: '1.27' })).needs).toEqual([
      { kind: 'api-version', name: 'authentication.k8s.io/v1beta1', met: false },
    ]);
    expect((await ask('get_gate', { name: 'ContainerRestartRules' })).outlook).toMatchObject({
      stage: 'ga',
      release: '1.36',
      chance: expect.any(Number),
    });
  });

  test('search_gates finds a gate by its field, and offers names for a slip', async () => {
    expect((await ask('search_gates', { query: 'spec.hostUsers' })).gates[0].name).toBe('UserNamespacesSupport');
    expect(await ask('search_gates', { query: 'zzzz qqqq' })).toMatchObject({ gates: [], nextPage: null });
    expect(JSON.stringify(await ask('search_gates', { query: 'SidecarContaners' }))).toContain('SidecarContainers');
  });

  test('the pages of a search and of a comparison add up to the API’s answers', async () => {
    const names = (gates) => gates.map(({ name }) => name);
    const found = await allOf('gates', 'search_gates', { sig: 'node', stage: 'beta', release: 'v1.33.2' });
    expect(found.length).toBeGreaterThan(PAGE_SIZE);
    expect(names(found)).toEqual(names((await api('listGates', {}, 'sig=node&stage=beta&release=1.33')).gates));

    const [range, compared] = [{ from: '1.32', to: '1.33' }, await api('compareReleases', { range: '1.32...1.33' })];
    expect(names(await allOf('gates', 'compare_releases', range))).toEqual(names(compared.gates));
    expect(await allOf('actionNotes', 'compare_releases', range)).toHaveLength(compared.actionNotes.length);
  });

  test('release_digest has each step of a SIG', async () => {
    const entries = await allOf('entries', 'release_digest', { release: '1.33', sig: 'node' });
    expect(entries).toContainEqual(
      expect.objectContaining({
        section: 'graduated',
        gate: 'SidecarContainers',
        change: expect.stringContaining('GA'),
      }),
    );
  });

  test('check_config puts errors first, keeps line numbers, and plans', async () => {
    const text = '\nkind: KubeletConfiguration\nfeatureGates:\n  ImageVolume: true\n  DynamicKubeletConfig: true\n';
    const answer = await ask('check_config', { text, from: '1.32', to: '1.33' });
    expect(answer.answer).toMatch('A component would not start on 1.33');
    expect(answer.findings).toMatchObject([
      { gate: 'DynamicKubeletConfig', verdict: 'removed', line: 5, url: expect.stringContaining(ORIGIN) },
      { gate: 'ImageVolume', verdict: 'ok', line: 4 },
    ]);
    expect(answer.plan[0]).toMatchObject({ setting: 'DynamicKubeletConfig=true', line: 5 });
  });

  test('can_i_use says where a field is dropped, and what to turn on', async () => {
    expect(await ask('can_i_use', { text: manifest('pod-host-users'), on: '1.32...1.33' })).toMatchObject({
      worksFrom: '1.33',
      uses: [{ path: 'spec.hostUsers', outcomes: { 1.32: 'dropped', 1.33: 'works' } }],
      toTurnOn: [expect.stringContaining('UserNamespacesSupport=true')],
    });
  });

  test('a sync shows at once, and a long note is cut and credited', async () => {
    await syncFacts({
      notes: [officialNote(999_001, 'Long words. '.repeat(500), { actionRequired: true, sigs: ['cli'] })],
    });
    const entries = await allOf('entries', 'release_digest', { release: '1.33', sig: 'cli' });
    const { note } = entries.find((entry) => entry.note?.url.endsWith('pr-999001'));
    expect(note).toMatchObject({
      words: expect.stringMatching(/^Long.{495}…$/),
      source: expect.stringContaining('Apache-2.0'),
    });
  });
});

test.each([
  ['get_gate', {}, /name: Send a string.*name or alias/],
  ['get_gate', { name: 'SidecarContainer' }, /Did you mean SidecarContainers/],
  ['get_gate', { name: 'hostUsers' }, /Did you mean UserNamespacesSupport /],
  ['get_gate', { name: 'ImageVolume', release: 1.3 }, /release: Send a string, in quotes/],
  ['get_gate', { name: 'ImageVolume', release: 'latest' }, /like 1\.33/],
  ['search_gates', { q: 'swap' }, /no argument q\. Send only: query, /],
  ['search_gates', { stage: 'stable-ish' }, /alpha/],
  ['search_gates', { sig: 'nodes' }, /\bnode\b/],
  ['search_gates', { query: 'swap', page: 9 }, /Send a page up to 1\./],
  ['search_gates', { page: 0 }, /page: Send a whole number, from 1/],
  ['compare_releases', { from: '1.30', to: '1.99' }, /catalog has 1\.\d+ to 1\.\d+/],
  ['compare_releases', { from: '1.30...1.33', to: '1.33' }, /not a version such as/],
  ['release_digest', { release: ' ' }, /empty.*such as 1\.32/],
  ['check_config', { path: 'kubeadm.yaml', to: '1.33' }, /Send only: text, to/],
  ['check_config', { text: 'clusters/kubeadm.yaml', to: '1.33' }, /Send what the file holds/],
  ['check_config', { text: 'A=true', to: 'next' }, /Write one like 1\.33/],
  ['check_config', { text: 'a'.repeat(5e6), to: '1.33' }, /at most 4 MB/],
  ['can_i_use', { text: 'C:\\my charts\\pod.yml' }, /Send what the file holds/],
  ['can_i_use', { text: '\n' }, /empty.*YAML or JSON/],
  ['can_i_use', { text: 'kind: Pod', on: '1.30-1.33' }, /Write one like/],
])('%s says what to send instead of bad arguments (%#)', async (name, args, advice) => {
  expect(await client.callTool({ name, arguments: args })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(advice) }],
  });
});

describe('gatewatch mcp', () => {
  test('serves the SDK’s client from a new data folder, with only the protocol on standard output', async () => {
    const env = { GATEWATCH_DATA: tempFolder() };
    const transport = new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp'],
      env,
      stderr: 'ignore',
    });
    const spawned = new Client({ name: 'test', version: '1' });
    spawned.onerror = vi.fn();
    await spawned.connect(transport);
    const result = await spawned.callTool({ name: 'get_gate', arguments: { name: 'ImageVolume' } });
    await spawned.close();
    expect(result.structuredContent.name).toBe('ImageVolume');
    expect(spawned.onerror).not.toHaveBeenCalled();
  });

  test('ends with its input, and prints nothing for a line that is no message', async () => {
    expect(await runCli(['mcp'], { input: 'hello\n' })).toMatchObject({ code: 0, stdout: '' });
  });
});
