// Proves that the packed tarball and a git URL each install and work, with the package's folder read-only.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { omitBy } from 'es-toolkit';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { runCli, startServer, tempFolder, type CliOptions } from '../support/cli';
import { git, NEW_GATE, NEXT_MINOR, nextRelease, writeFiles } from '../support/upstream';

// Root may write anywhere, so root runs the installed command as nobody.
const user = process.getuid?.() === 0 ? 65_534 : undefined;

const PAGES = [
  '/healthz',
  '/',
  '/about',
  '/check',
  '/can-i-use',
  '/gatewatch.mjs',
  '/notes?q=sidecar',
  '/api/v1/gates',
  '/gates/SidecarContainers',
];

function run(cwd: string, file: string, ...args: string[]): string {
  // `npm run` describes this checkout in the environment, which a user's own npm would not see.
  const env = omitBy(process.env, (_, name) => /^npm_(package|lifecycle|config_local_prefix)/.test(String(name)));
  return execFileSync(file, args, {
    cwd,
    env: env as NodeJS.ProcessEnv,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });
}

/** Hands a scratch folder to the user who runs the command. */
function owned(folder: string): string {
  chmodSync(path.dirname(folder), 0o755);
  if (user) run(folder, 'chown', '-R', `${user}:${user}`, '.');
  return folder;
}

function setWritable(folder: string, writable: boolean): void {
  run(folder, 'chmod', '-R', writable ? 'u+w' : 'a-w,a+rX', '.');
}

async function proveServing(options: CliOptions): Promise<void> {
  const server = await startServer(options);
  async function get(page: string): Promise<string> {
    const response = await fetch(server.url + page);
    assert.equal(response.status, 200, page);
    return response.text();
  }
  try {
    for (const page of [...PAGES, '/gates/SidecarContainers/card.png']) await get(page);
    await get(/\/_next\/static\/[^"]+\.js/.exec(await get('/'))![0]);
    const synced = await runCli(['sync', '--from', owned(nextRelease())], options);
    assert.equal(synced.code, 0, synced.stderr);
    assert.match(await get(`/gates/${NEW_GATE}`), /brew tea/);
  } finally {
    const { code, stderr } = await server.stop();
    assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
  }
}

async function proveReadOnlyData(options: CliOptions & { data: string }): Promise<void> {
  // Without these files, as after an upgrade, the check has to read the database itself.
  rmSync(path.join(options.data, 'derived'), { recursive: true });
  setWritable(options.data, false);
  const checked = await runCli(['check', '-', '--to', NEXT_MINOR], { ...options, input: `${NEW_GATE}=true` });
  const refused = await runCli(['serve', '--port', '0'], options);
  setWritable(options.data, true);
  assert.equal(checked.code, 0, checked.stderr);
  assert.match(refused.stderr, /^gatewatch: Cannot write to the data folder .*\n$/);
}

async function prove(label: string, source: string): Promise<void> {
  console.log(`Installing ${label}…`);
  const project = writeFiles(tempFolder(), { 'package.json': '{}' });
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  setWritable(project, false);
  try {
    const data = owned(tempFolder());
    const command = [path.join(project, 'node_modules', '.bin', 'gatewatch')];
    const options = {
      data,
      user,
      command,
      cwd: project,
      env: { HOME: owned(tempFolder()), TMPDIR: owned(tempFolder()) },
    };
    const writing = await runCli([], { ...options, command: ['touch', 'node_modules/gatewatch/.next/probe'] });
    assert.match(writing.stderr, /denied/, 'the package must be read-only');

    const checked = await runCli(['check', '-', '--to', '1.32'], { ...options, input: 'PodHostIPs=true' });
    assert.deepEqual([checked.code, /PodHostIPs/.test(checked.stdout)], [1, true], checked.stderr);
    await proveServing(options);
    await proveReadOnlyData(options);
  } finally {
    setWritable(project, true);
  }
  console.log(`ok: from ${label}, check, serve and sync --from work with the package read-only.`);
}

const clone = tempFolder();
git(clone, 'clone', '--quiet', PACKAGE_ROOT, '.');
console.log(`Packing a fresh clone of ${git(clone, 'rev-parse', '--short', 'HEAD').trim()}…`);
const tarball = path.join(clone, run(clone, 'npm', 'pack', '--loglevel=error').trim().split('\n').at(-1)!);

await prove(`the tarball (${(statSync(tarball).size / 1e6).toFixed(1)} MB)`, tarball);
await prove('a git URL', `git+${pathToFileURL(clone).href}`);
