import { PACKAGE_ROOT } from '@/lib/package-root';
import { startServer, tempFolder } from '../../support/cli';
import { git } from '../../support/upstream';

// `npm run` describes this checkout in the environment, which a user's own npm would not see.
const env = { npm_config_local_prefix: undefined };

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A fresh clone of one commit, and the seconds that its first `npm start` took to be ready. */
export async function startedClone(commit: string): Promise<{ folder: string; seconds: number }> {
  const folder = tempFolder();
  git(folder, 'clone', '--quiet', PACKAGE_ROOT, '.');
  git(folder, 'checkout', '--quiet', commit);
  // The task is `start`, where the tests' helper says `serve`.
  const command = ['sh', '-c', 'shift; exec npm start -- "$@"', 'sh'];
  return { folder, seconds: await secondsOf(async () => (await startServer({ command, cwd: folder, env })).stop()) };
}
