import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { NEXT } from '../set-up';

const COPIED = ['app', 'components', 'lib', 'next.config.mjs', 'package.json', 'tsconfig.json'];
const LINKED = ['node_modules', 'prisma'];

/** Builds a copy of the project, as an export would otherwise overwrite the server's `.next`. Returns the site. */
export async function writePages(scratch: string): Promise<string> {
  for (const name of COPIED) cpSync(path.join(PACKAGE_ROOT, name), path.join(scratch, name), { recursive: true });
  for (const name of LINKED) symlinkSync(path.join('..', name), path.join(scratch, name), 'junction');
  const build = spawn(process.execPath, [NEXT, 'build'], { cwd: scratch, stdio: ['ignore', 2, 2] });
  process.once('exit', () => build.kill());
  const [code] = await once(build, 'exit');
  if (code !== 0) throw new Error('The pages could not be built.');
  return path.join(scratch, 'out');
}
