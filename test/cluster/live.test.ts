import { chmodSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { range, uniq } from 'es-toolkit';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readCluster } from '@/lib/cluster/read-cluster';
import {
  deployment,
  errorsIn,
  GIT_VOLUME,
  NEIGHBOUR,
  node,
  pod,
  SETTINGS,
  SETTINGS_ERRORS,
  TARGET,
} from '../bench/live/objects';
import { documentedRoles, grantsOf } from '../bench/live/role';
import { folderOf, runCli, tempFolder } from '../support/cli';

const STAND_IN = path.join(import.meta.dirname, 'stand-in-kubectl.js');
const FORBIDDEN = 'Error from server (Forbidden): User "a" cannot list this resource';
const data = tempFolder();

/** A folder whose only program is a kubectl for this cluster. */
function standIn(cluster) {
  const folder = folderOf({
    kubectl: `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" "$@"\n`,
    'cluster.json': JSON.stringify(cluster),
    calls: '',
  });
  chmodSync(path.join(folder, 'kubectl'), 0o755);
  const calls = () =>
    readFileSync(path.join(folder, 'calls'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { env: { PATH: folder, STAND_IN: folder }, calls };
}

async function live(cluster, ...args) {
  const { env, calls } = standIn(cluster);
  const result = await runCli(['check', '--live', `--to=${TARGET}`, ...args], { env, data });
  return { ...result, calls: calls(), json: () => JSON.parse(result.stdout) };
}

function read(cluster, options) {
  for (const [name, value] of Object.entries(standIn(cluster).env)) vi.stubEnv(name, value);
  return readCluster(options);
}
afterEach(() => vi.unstubAllEnvs());

const objects = [...SETTINGS, deployment('from-git', [GIT_VOLUME]), node('new', 'v1.32.3'), node('old', 'v1.29.1')];

describe('check --live', () => {
  test('names the object of each error, and the node that would be left behind', async () => {
    const { code, json } = await live({ objects }, '--format=json');
    expect(errorsIn(json())).toEqual([...SETTINGS_ERRORS, 'Deployment default/from-git: gitRepo'].sort());
    const nodeTasks = json().plan.flatMap(({ to, before }) =>
      before.flatMap(({ kind, file }) => (kind === 'node' ? `${to} ${file}` : [])),
    );
    expect({ code, from: json().from, nodeTasks }).toEqual({ code: 1, from: '1.32.3', nodeTasks: ['1.33 old'] });
  });

  test("asks for what the docs' role grants and nothing else, so never for a Secret", async () => {
    const { calls } = await live({ objects, prefix: '/k8s/clusters/c-1' }, '--context=staging');
    const [view, ...requests] = calls;
    expect(view).toEqual(['--context=staging', 'config', 'view', '--minify', expect.stringContaining('server}')]);
    expect(uniq(requests.map((call) => call.slice(0, -1).join(' ')))).toEqual(['--context=staging get --raw']);
    const asked = requests.map((call) => {
      const [, what, query] = /^\/k8s\/clusters\/c-1(?:.*v1\/(?:namespaces\/[^/]+\/)?)?([^?]+)(\?)?/.exec(call.at(-1));
      return `${query ? 'list' : 'get'} ${what}`;
    });
    expect(uniq(asked).sort()).toEqual(grantsOf(documentedRoles()));
    expect(asked.join()).not.toMatch(/secret/i);
  });

  test.for(['text', 'json', 'markdown', 'sarif'])('prints no neighbouring value in %s', async (format) => {
    const { stdout, stderr } = await live({ objects }, `--format=${format}`, '--verbose');
    expect(stdout).toContain('SizeMemoryBackedVolumes');
    expect(stdout + stderr).not.toContain(NEIGHBOUR);
  });

  test('pages through a long list', async () => {
    const many = range(1001).map((at) => deployment(`app-${at}`, at === 1000 ? [GIT_VOLUME] : []));
    const { calls, json } = await live({ objects: many }, '--format=json');
    expect(calls.filter((call) => call.at(-1).includes('/deployments'))).toHaveLength(3);
    expect(json().checked.objects).toBe(1001);
    expect(errorsIn(json())).toEqual(['Deployment default/app-1000: gitRepo']);
  });

  test('names what it may not read, which fails --strict, unlike what every cluster hides', async () => {
    const cluster = { objects: [deployment('plain')] };
    const refusing = { ...cluster, errors: { 'nodes|metrics': FORBIDDEN } };
    const { code, stdout } = await live(refusing);
    expect(stdout).toMatch(/parts of the cluster could not be checked/);
    expect(stdout).toMatch(/Not checked\. The nodes' versions: your account may not read them/);
    expect(stdout).toMatch(/Not checked\. The API server's gates.*may not read/);
    expect(stdout).toMatch(/Not checked\. The flags of kube-apiserver, .*managed/);
    expect([code, (await live(refusing, '--strict')).code, (await live(cluster, '--strict')).code]).toEqual([0, 2, 0]);
  });

  test.for([
    [{ errors: { '': 'The connection to the server 127.0.0.1:1 was refused' } }, /cannot reach a cluster/],
    [{ errors: { '': 'error: You must be logged in to the server (Unauthorized)' } }, /login .* has expired/],
    [{ objects, errors: { jobs: 'Unable to connect to the server: getting credentials: exec' } }, /has expired/],
    [{ errors: { '/api|metrics': FORBIDDEN } }, /may read nothing/],
    [{ versionBody: '<html>' }, /no Kubernetes API server/],
  ])('fails with one message, and no report (%#)', async ([cluster, message]) => {
    const { code, stdout, stderr } = await live(cluster);
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 2,
      stdout: '',
      lines: [expect.stringMatching(message)],
    });
  });

  test('does not pass when a list breaks off', async () => {
    const many = range(501).map((at) => deployment(`app-${at}`));
    const { code, stdout } = await live({ objects: many, errors: { continue: 'Error from server (Expired): old' } });
    expect(stdout).toContain('Not checked. Deployments: the server answered with Expired.');
    expect(code).toBe(2);
  });

  test('says so when there is no kubectl', async () => {
    const result = await runCli(['check', '--live', '--to=1.35'], { env: { PATH: tempFolder() }, data });
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/^.*not on the PATH.*\n$/) });
  });
});

describe('a cluster', () => {
  test('that hangs is given up', async () => {
    await expect(read({ hangsAt: '/version' }, { timeoutMs: 500 })).rejects.toMatchObject({
      name: 'ClusterError',
      message: expect.stringMatching(/^kubectl gave no answer in 0.5 seconds.*$/),
    });
  });

  test('does not take a path in a flag for the control plane', async () => {
    const agent = pod('agent', 'kube-system', ['agent', '--logs=/var/log/kube-apiserver', `--key=${NEIGHBOUR}`]);
    const { inputs, hidden } = await read({ objects: [agent] });
    expect(inputs).toEqual([expect.objectContaining({ text: expect.not.stringContaining(NEIGHBOUR) })]);
    expect(hidden[0]).toMatch(/^The flags of kube-apiserver/);
  });

  test.for([
    [{}, ['Deployment default/web']],
    [{ deployments: FORBIDDEN }, ['Pod default/web-1 (and 1 like it)']],
  ])('gives each template once (%j)', async ([errors, files]) => {
    const replicas = ['web-1', 'web-2'].map((name) => {
      const one = pod(name, 'default', ['serve']);
      const ownerReferences = [{ apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web-a', controller: true }];
      return { ...one, metadata: { ...one.metadata, labels: { 'pod-template-hash': 'a' }, ownerReferences } };
    });
    const { inputs } = await read({ objects: [deployment('web'), ...replicas], errors });
    expect(inputs.map(({ file }) => file)).toEqual(files);
  });
});
