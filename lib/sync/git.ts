import { execFile, type ExecFileException } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { omit } from 'es-toolkit';

export class GitError extends Error {}

// A stalled transfer fails after a minute, and nothing goes on in the background once git has returned.
const SETTINGS = ['http.lowSpeedLimit=1', 'http.lowSpeedTime=60', 'gc.autoDetach=false', 'maintenance.auto=false'];

// A hook that runs a sync has these set to its own repository.
const OTHER_REPOSITORY = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'];

interface GitOptions {
  /** Lets a partial clone fetch the objects that it lacks, which changes it. */
  mayFetch?: boolean;
  /** Passes git's own progress on to the terminal. */
  progress?: boolean;
}

function causeOf({ code, stderr = '', message }: ExecFileException): string {
  if (code === 'ENOENT') return 'git is not installed';
  return /^(?:fatal|error): (.+)/m.exec(stderr)?.[1] ?? (stderr.trim() || message);
}

/** Runs git in the repository at `folder`, never in one above it. The user's own git settings apply. */
export async function git(folder: string, args: string[], { mayFetch, progress }: GitOptions = {}): Promise<string> {
  const env = {
    ...omit(process.env, OTHER_REPOSITORY),
    GIT_CEILING_DIRECTORIES: path.dirname(path.resolve(folder)),
    GIT_NO_LAZY_FETCH: mayFetch ? '0' : '1',
    GIT_TERMINAL_PROMPT: '0',
  } as unknown as NodeJS.ProcessEnv;
  const words = ['-C', folder, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args];
  const running = promisify(execFile)('git', words, { env, maxBuffer: 2 ** 27 });
  if (progress) running.child.stderr?.pipe(process.stderr, { end: false });
  try {
    return (await running).stdout;
  } catch (error) {
    throw new GitError(causeOf(error as ExecFileException), { cause: error });
  }
}

export const linesOf = (output: string): string[] => output.split('\n').filter(Boolean);
