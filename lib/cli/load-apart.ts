import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { loadingNotice } from '@/lib/db/location';
import { terminalText } from '@/lib/formats/terminal';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { UserError } from './user-error';

// Not `process.argv[1]`: under `npm start` that is the task runner.
const BIN = path.join(PACKAGE_ROOT, 'dist', 'cli.js');

/** Loads the bundle in a process of its own. The server would keep the memory that it takes, even from a worker. */
export async function loadApart(): Promise<void> {
  console.log(terminalText(loadingNotice()));
  const loader = spawn(process.execPath, [BIN, 'load'], { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => loader.kill());
  const [complaint, [code, signal]] = await Promise.all([text(loader.stderr), once(loader, 'close')]);
  if (signal) throw new UserError(`Loading the catalog was ended by ${signal}. Nothing is lost; start again.`);
  if (code !== 0) throw new UserError(complaint.trim().replace(/^gatewatch: /, ''));
}
