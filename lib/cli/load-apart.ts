import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { dataFolder } from '@/lib/db/location';
import { terminalText } from '@/lib/formats/terminal';
import { UserError } from './user-error';

/** Loads the bundle in a process of its own. The server would keep the memory that it takes, even from a worker. */
export async function loadApart(): Promise<void> {
  console.log(terminalText(`Loading the catalog into ${dataFolder()}…`));
  const loader = spawn(process.execPath, [process.argv[1]!, 'load'], { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => loader.kill());
  const [complaint, [code, signal]] = await Promise.all([text(loader.stderr), once(loader, 'close')]);
  if (signal) throw new UserError(`Loading the catalog was ended by ${signal}. Nothing is lost; start again.`);
  if (code !== 0) throw new UserError(complaint.trim().replace(/^gatewatch: /, ''));
}
