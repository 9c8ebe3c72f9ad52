import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** The built command. `npm test` builds it; so does `npm run build:cli`. */
export const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

// `npm test` names one folder for the whole run and removes it afterwards, since vitest kills its workers.
const scratch = process.env.GATEWATCH_TEST_SCRATCH ?? path.join(tmpdir(), `gatewatch-${process.pid}`);
if (!process.env.GATEWATCH_TEST_SCRATCH) process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Options for tests that run several commands, each of which may rebuild the catalog. */
export const MANY_COMMANDS = { timeout: 240_000 };

export function tempFolder(): string {
  mkdirSync(scratch, { recursive: true });
  return mkdtempSync(path.join(scratch, 'folder-'));
}

export interface CliOptions {
  /** The data folder; a new one by default. */
  data?: string;
  input?: string | Buffer;
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The words that start the command, where it is not the built checkout's. */
  command?: string[];
  /** The id of another user, and group, to run it as. */
  user?: number;
  /** Gives it a process group, so that a signal can reach its children too. */
  detached?: boolean;
}

export interface CliResult {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export function spawnCli(args: string[], options: CliOptions = {}) {
  const { data = tempFolder(), input = '', env, cwd, command: [file, ...words] = [process.execPath, CLI] } = options;
  // No test may reach the real remotes, nor depend on the settings of whoever runs it.
  const settings = {
    GATEWATCH_DATA: data,
    GATEWATCH_GIT_BASE: path.join(scratch, 'no-remotes'),
    GATEWATCH_CACHE: undefined,
    GATEWATCH_ORIGIN: undefined,
    PORT: undefined,
  };
  const child = spawn(file!, [...words, ...args], {
    cwd,
    uid: options.user,
    gid: options.user,
    detached: options.detached,
    env: { ...process.env, ...settings, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A command may refuse its input without reading it all.
  child.stdin.on('error', () => {}).end(input);
  const result = once(child, 'close').then(([code]): CliResult => ({ code, ...output }));
  return { child, output, result };
}

export const runCli = (args: string[], options?: CliOptions): Promise<CliResult> => spawnCli(args, options).result;

/** Serves the production build on a free port. `url` has no trailing slash. */
export async function startServer(options?: CliOptions, args: string[] = []) {
  const { child, output, result } = spawnCli(['serve', '--port', '0', ...args], options);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const ready = /ready at (\S+)\n/.exec(output.stdout);
      if (ready) resolve(ready[1]!);
    });
    result.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)), reject);
  });
  function stop(): Promise<CliResult> {
    child.kill('SIGTERM');
    return result;
  }
  return { url, stop, pid: child.pid! };
}

/** A new folder with these files, by their paths. */
export function folderOf(files: Record<string, string | Buffer>): string {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
