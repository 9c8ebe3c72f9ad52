// A real kube-apiserver on its own etcd, both on loopback, for the proofs that ask one.
import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import https from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { setPriority, tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ApiServerOptions {
  /** Paths of the two binaries. */
  apiServer: string;
  etcd: string;
  /** More flags for kube-apiserver, such as `--feature-gates=…`. */
  flags?: string[];
  /** The first of three ports. Free ones by default. */
  port?: number;
  readyWithinMs?: number;
  /** Users beside the administrator, who have only what a role gives them. */
  users?: string[];
}

export interface Answer {
  status: number;
  /** The `Warning` headers. */
  warnings: string[];
  text: string;
}

export interface ApiServer {
  /** As a cluster's administrator. A body is sent as JSON. */
  request(method: string, url: string, body?: unknown): Promise<Answer>;
  /** The text of a kubeconfig for a user. A name that is not among `users` has a token that the server refuses. */
  kubeconfig(user: string): string;
  stop(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';
const LOG_TAIL = 2000;
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));
process.on('SIGTERM', () => process.exit(1));

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

function launch(binary: string, flags: string[]) {
  const child = spawn(binary, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  running.add(child);
  if (child.pid) setPriority(child.pid, 10);
  child.stderr.on('data', (chunk) => (log = (log + chunk).slice(-LOG_TAIL)));
  child.on('error', (error) => (log += error.message));
  const closed = new Promise((resolve) => child.on('close', () => resolve(running.delete(child))));
  return {
    ended: () => !running.has(child),
    failure: (what: string) => new Error(`${path.basename(binary)} ${what}:\n${log}`),
    // Nothing that they hold is kept, so neither is given time to shut down.
    stop: () => (child.kill('SIGKILL'), closed),
  };
}

/** Resolves once `/readyz` passes. Rejects with the end of the log if a binary exits or is not ready in time. */
export async function startApiServer(options: ApiServerOptions): Promise<ApiServer> {
  const folder = mkdtempSync(path.join(tmpdir(), 'gatewatch-api-server-'));
  const inFolder = (name: string) => path.join(folder, name);
  const [port, clientPort, peerPort] = options.port
    ? [0, 1, 2].map((step) => options.port! + step)
    : await freePorts(3);
  const [clientUrl, peerUrl] = [clientPort, peerPort].map((one) => `http://${LOOPBACK}:${one}`);
  const token = randomUUID();
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(inFolder('accounts.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  const tokenOf = (user: string) => `${token}-${user}`;
  const users = (options.users ?? []).map((user) => `${tokenOf(user)},${user},${user}\n`);
  writeFileSync(inFolder('tokens.csv'), [`${token},admin,admin,system:masters\n`, ...users].join(''));

  const etcd = launch(options.etcd, [
    `--data-dir=${inFolder('etcd')}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    '--unsafe-no-fsync',
  ]);
  const apiServer = launch(options.apiServer, [
    `--etcd-servers=${clientUrl}`,
    `--bind-address=${LOOPBACK}`,
    `--advertise-address=${LOOPBACK}`,
    `--secure-port=${port}`,
    `--cert-dir=${folder}`,
    `--token-auth-file=${inFolder('tokens.csv')}`,
    `--service-account-key-file=${inFolder('accounts.key')}`,
    `--service-account-signing-key-file=${inFolder('accounts.key')}`,
    `--service-account-issuer=https://${LOOPBACK}:${port}`,
    '--service-cluster-ip-range=10.0.0.0/24',
    // Endpoints may not hold a loopback address.
    '--endpoint-reconciler-type=none',
    // No controller manager runs to make the accounts that this plugin wants of a Pod.
    '--disable-admission-plugins=ServiceAccount',
    ...(options.flags ?? []),
  ]);

  async function request(method: string, url: string, body?: unknown): Promise<Answer> {
    const outgoing = https.request({
      host: LOOPBACK,
      port,
      method,
      path: url,
      ca: readFileSync(inFolder('apiserver.crt')),
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      signal: AbortSignal.timeout(60_000),
    });
    const [response] = await once(outgoing.end(JSON.stringify(body)), 'response');
    const warnings = response.headersDistinct.warning ?? [];
    return { status: response.statusCode, warnings, text: await text(response) };
  }

  function kubeconfig(user: string): string {
    const ca = readFileSync(inFolder('apiserver.crt'), 'base64');
    return JSON.stringify({
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'own',
      contexts: [{ name: 'own', context: { cluster: 'own', user } }],
      clusters: [{ name: 'own', cluster: { server: `https://${LOOPBACK}:${port}`, 'certificate-authority-data': ca } }],
      users: [{ name: user, user: { token: tokenOf(user) } }],
    });
  }

  async function stop() {
    await Promise.all([apiServer.stop(), etcd.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }

  const isReady = () =>
    request('GET', '/readyz').then(
      ({ status }) => status === 200,
      () => false,
    );
  const deadline = Date.now() + (options.readyWithinMs ?? 180_000);
  while (!(await isReady())) {
    const ended = [etcd, apiServer].find((one) => one.ended());
    if (ended || Date.now() > deadline) {
      await stop();
      throw ended ? ended.failure('exited') : apiServer.failure('did not become ready');
    }
    await sleep(250);
  }
  return { request, kubeconfig, stop };
}
