// Proves check --live on real API servers (1.24 or later), with the docs' role and the audit log as the witness:
// npm run prove:live -- --etcd PATH [--scale] FOLDER…      Each folder holds kube-apiserver and kubectl.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { chunk, range } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import type { reportJson } from '@/lib/check/report/json';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import { oneFile } from '@/lib/queries/one-file';
import { startApiServer, type ApiServer } from './api-server';
import { deployment, errorsIn, GIT_VOLUME, NEIGHBOUR, node, SETTINGS, SETTINGS_ERRORS, TARGET } from './live/objects';
import { bindingOf, documentedRoles, grantsOf, requestsIn } from './live/role';
import { report } from './speed/figures';

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { etcd: { type: 'string' }, port: { type: 'string' }, scale: { type: 'boolean' } },
});
if (!options.etcd || folders.length === 0) {
  console.error('Usage: npm run prove:live -- --etcd PATH [--port N] [--scale] FOLDER…');
  process.exit(2);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'gatewatch-live-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
function write(name: string, content: string): string {
  writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

const ORIGIN = 'https://gates.example';
const snapshot = { ...buildCatalog(readBundle(), []), syncedAt: null };
const CHECKERS = {
  installed: path.resolve('dist/cli.js'),
  'one file': write('gatewatch.mjs', oneFile(snapshot, ORIGIN)),
};
const USAGE = write('usage.json', '');
const WRITES_USAGE = write(
  'usage.cjs',
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(USAGE)}, JSON.stringify(process.resourceUsage())));`,
);
const AUDIT_POLICY = write(
  'audit.json',
  JSON.stringify({
    apiVersion: 'audit.k8s.io/v1',
    kind: 'Policy',
    rules: [{ level: 'None', userGroups: ['system:masters'] }, { level: 'Metadata' }],
  }),
);

type JsonReport = ReturnType<typeof reportJson>;

/** The environment is only this, so that kubectl can find no other cluster. */
async function runLive(checker: string, folder: string, kubeconfig: string, ...args: string[]) {
  const env = {
    PATH: folder,
    HOME: scratch,
    KUBECONFIG: write('kubeconfig', kubeconfig),
    GATEWATCH_DATA: path.join(scratch, 'data'),
    GATEWATCH_ORIGIN: ORIGIN,
    NODE_ENV: 'production',
  } as const;
  const words = ['--require', WRITES_USAGE, checker, 'check', '--live', `--to=${TARGET}`, ...args];
  const started = performance.now();
  const child = spawn(process.execPath, words, { env });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  assert.ok(!(stdout + stderr).includes(NEIGHBOUR), 'A neighbouring value was printed.');
  const seconds = (performance.now() - started) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime }: NodeJS.ResourceUsage = JSON.parse(readFileSync(USAGE, 'utf8'));
  return { stdout, stderr, code, seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

async function create(server: ApiServer, object: { apiVersion: string; kind: string; metadata: object }) {
  const { apiVersion, kind, metadata } = object;
  const scope = 'namespace' in metadata ? `/namespaces/${metadata.namespace}` : '';
  const url = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${scope}/${kind.toLowerCase()}s`;
  const { status, text } = await server.request('POST', url, object);
  assert.equal(status, 201, text);
}

async function proveFindings(server: ApiServer, folder: string, minor: string): Promise<void> {
  const live = (checker: string, ...args: string[]) => runLive(checker, folder, server.kubeconfig('reader'), ...args);
  const before = (release: string) => compareVersions(minor, release) < 0;
  const deprecatedApi = await server.request('GET', '/apis/flowcontrol.apiserver.k8s.io/v1beta3/flowschemas');

  const installed = await live(CHECKERS.installed, '--format=json');
  assert.equal(installed.code, 1, installed.stderr);
  const found: JsonReport = JSON.parse(installed.stdout);
  const workloads = before('1.33') ? ['Deployment default/from-git: gitRepo'] : [];
  assert.deepEqual(errorsIn(found), [...SETTINGS_ERRORS, ...workloads].sort());
  assert.equal(minorOf(found.from!), minor);
  assert.deepEqual(
    found.notices.filter(({ gap, unread }) => gap ?? unread),
    [],
  );
  const inMetrics = (one: { file: string }) => one.file === '/metrics';
  assert.deepEqual(
    found.findings.filter(inMetrics).map(({ gate, value }) => `${gate}=${value}`),
    before('1.26') ? [] : ['APIResponseCompression=false'],
  );
  assert.equal(
    found.workloads.filter(inMetrics).some(({ label }) => label.endsWith('v1beta3 flowschemas')),
    deprecatedApi.status === 200,
  );
  const nodeTasks = found.plan.flatMap(({ before }) => before.filter(({ kind }) => kind === 'node'));
  assert.ok(nodeTasks[0]?.file.includes('lagging') && !nodeTasks[0].file.includes('current'));

  assert.equal((await live(CHECKERS['one file'], '--format=json')).stdout, installed.stdout);
  for (const format of ['text', 'markdown', 'sarif'])
    assert.equal((await live(CHECKERS['one file'], `--format=${format}`, '--verbose')).code, 1);
}

/** With only the role for kube-system, all else is named, and what can be read is still judged. */
async function proveRefusals(server: ApiServer, folder: string): Promise<void> {
  const { stdout } = await runLive(CHECKERS['one file'], folder, server.kubeconfig('narrow'), '--format=json');
  const found: JsonReport = JSON.parse(stdout);
  assert.deepEqual(
    errorsIn(found),
    SETTINGS_ERRORS.filter((error) => error.startsWith('ConfigMap')),
  );
  const refused = found.notices.filter(({ gap }) => gap).map(({ message }) => message.toLowerCase());
  for (const grant of grantsOf(documentedRoles()).filter((grant) => !/configmaps|version/.test(grant)))
    assert.ok(refused.join().includes(grant.split(' ')[1]!), `${grant} is not named as not checked.`);
}

async function proveFailure(folder: string, kubeconfig: string, message: RegExp): Promise<void> {
  const { code, stdout, stderr } = await runLive(CHECKERS.installed, folder, kubeconfig);
  assert.deepEqual({ code, stdout, lines: stderr.trim().split('\n').length }, { code: 2, stdout: '', lines: 1 });
  assert.match(stderr, message);
}

/** A server that takes the connection and says nothing. */
async function proveHang(folder: string): Promise<void> {
  const silent = createServer((socket) => socket.resume().on('error', () => {}));
  await once(silent.listen(Number(options.port) || 0, '127.0.0.1'), 'listening');
  const clusters = [{ name: 'own', cluster: { server: `http://127.0.0.1:${(silent.address() as AddressInfo).port}` } }];
  const contexts = [{ name: 'own', context: { cluster: 'own' } }];
  await proveFailure(folder, JSON.stringify({ 'current-context': 'own', contexts, clusters }), /gave no answer/);
  silent.close();
  console.log('A silent server: one message, and exit code 2');
}

/** Each Deployment has a template of its own, and every hundredth has a volume that stops working in 1.33. */
async function measureScale(server: ApiServer, folder: string): Promise<void> {
  let made = 0;
  for (const count of [1000, 10_000]) {
    for (const some of chunk(range(made, count), 20))
      await Promise.all(some.map((at) => create(server, deployment(`app-${at}`, at % 100 ? [] : [GIT_VOLUME]))));
    made = count;
    for (const [name, checker] of Object.entries(CHECKERS)) {
      const run = await runLive(checker, folder, server.kubeconfig('reader'), '--format=json');
      const found: JsonReport = JSON.parse(run.stdout);
      assert.equal(
        found.files.filter(({ file, outcome }) => /\/app-/.test(file) && outcome === 'judged').length,
        count,
      );
      const breaking = compareVersions(found.from!, '1.33') < 0 ? count / 100 : 0;
      assert.equal(errorsIn(found).filter((error) => error.includes('/app-')).length, breaking);
      report({ name: `${count} workloads, ${name}, time`, value: run.seconds, unit: ' s' });
      report({ name: `${count} workloads, ${name}, CPU without kubectl`, value: run.cpu, unit: ' s' });
      report({ name: `${count} workloads, ${name}, peak memory`, value: run.megabytes, unit: ' MB' });
    }
  }
}

async function prove(folder: string, position: number): Promise<void> {
  const log = path.join(scratch, `audit-${position}.log`);
  const server = await startApiServer({
    apiServer: path.join(folder, 'kube-apiserver'),
    etcd: options.etcd!,
    port: Number(options.port) || undefined,
    users: ['reader', 'narrow', 'nobody'],
    flags: [
      '--authorization-mode=RBAC',
      `--audit-policy-file=${AUDIT_POLICY}`,
      `--audit-log-path=${log}`,
      '--feature-gates=APIResponseCompression=false',
    ],
  });
  const reader = server.kubeconfig('reader');
  try {
    const { gitVersion } = JSON.parse((await server.request('GET', '/version')).text);
    const minor = /1\.\d+/.exec(gitVersion)![0];
    const roles = documentedRoles();
    for (const object of [
      ...roles.flatMap((role) => [role, bindingOf(role, 'reader')]),
      bindingOf(
        roles.find(({ kind }) => kind === 'Role')!,
        'narrow',
      ),
      ...SETTINGS,
      deployment('plain'),
      deployment('from-git', [GIT_VOLUME]),
      node('current', gitVersion),
      node('lagging', `v${addMinors(minor, -3)}.0`),
    ])
      await create(server, object);

    await proveFindings(server, folder, minor);
    await proveRefusals(server, folder);
    await proveFailure(folder, server.kubeconfig('nobody'), /may read nothing/);
    await proveFailure(folder, server.kubeconfig('expired'), /login .* has expired/);
    if (options.scale) await measureScale(server, folder);
    // Equal, so the role is enough, and none of it could go.
    const requests = requestsIn(log, 'reader');
    assert.deepEqual(requests, grantsOf(roles));
    assert.deepEqual(
      requests.filter((request) => !/^(get|list) (?!secrets)/.test(request)),
      [],
    );
    console.log(
      `${gitVersion}: right findings; the audit log holds the role's ${requests.length} requests and no other`,
    );
  } finally {
    await server.stop();
  }
  await proveFailure(folder, reader, /cannot reach a cluster/);
}

for (const [position, folder] of folders.entries()) await prove(path.resolve(folder), position);
await proveHang(path.resolve(folders[0]!));
