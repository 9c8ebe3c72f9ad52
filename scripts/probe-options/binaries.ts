import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { once } from 'es-toolkit';
import type { OptionComponent } from '@/lib/lifecycle/options';
import { minorOf } from '@/lib/lifecycle/version';

/** One release's binaries, and a scratch folder that they run in. */
export interface Binaries {
  version: string;
  minor: string;
  /** A free port on loopback. The next one must be free too. */
  port: number;
  /** Runs one to its end. Each caller's arguments make it exit before it does any work. */
  run(component: OptionComponent, args: string[]): { ok: boolean; output: string };
  /** Writes a file for them to read, and gives its path. */
  write(name: string, ...documents: object[]): string;
  path(component: OptionComponent): string;
}

const scratchRoot = once(() => {
  const root = mkdtempSync(path.join(tmpdir(), 'gatewatch-options-'));
  process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  return root;
});

export function openBinaries(folder: string, port: number): Binaries {
  const scratch = mkdtempSync(path.join(scratchRoot(), 'release-'));
  const pathOf = (component: string) => path.resolve(folder, component);

  function run(component: OptionComponent, args: string[]) {
    // Should one ever get further than meant, it has no network and no privileges. The API server needs loopback.
    const sandbox = component === 'kube-apiserver' ? [] : ['unshare', '--user', '--net'];
    const [command, ...rest] = [...sandbox, pathOf(component), ...args];
    const { status, stdout, stderr, error } = spawnSync(command!, rest, {
      cwd: scratch,
      env: { PATH: process.env.PATH, NODE_ENV: 'production' },
      encoding: 'utf8',
      timeout: 120_000,
      killSignal: 'SIGKILL',
    });
    if (error) throw new Error(`${pathOf(component)} ${args.join(' ')}: ${error.message}`);
    if (stderr.startsWith('unshare:')) throw new Error(stderr);
    return { ok: status === 0, output: stdout + stderr };
  }

  function write(name: string, ...documents: object[]): string {
    const file = path.join(scratch, name);
    writeFileSync(file, documents.map((document) => JSON.stringify(document)).join('\n---\n'));
    return file;
  }

  const version = /v(\d+\.\d+\.\d+)/.exec(run('kube-apiserver', ['--version']).output)![1]!;
  return { version, minor: minorOf(version), port, run, write, path: pathOf };
}

/** An answer that fits no known pattern must stop the probe, or it would become a fact. */
export const unexpected = (what: string, output: string): Error =>
  new Error(`Did not understand the answer about ${what}:\n${output.slice(0, 2000)}`);
