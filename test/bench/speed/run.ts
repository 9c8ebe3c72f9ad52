// Every speed target, on the real corpus and on one ten times its size. Loopback only, and bounded.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { Option, program } from 'commander';
import { CLI, runCli, startServer, tempFolder } from '../../support/cli';
import { sharedPath } from '../../support/shared';
import { measureCheck } from './command';
import { report } from './figures';
import { filterLatency, measureScripts, measureScrolling, withPage } from './in-browser';
import { measureMemory, measureRequests, workloadOf } from './server-load';
import { generateTenfold } from './tenfold';

const PARTS = ['check', 'requests', 'memory', 'browser', 'lighthouse'];

program
  .name('npm run bench --')
  .argument('[upstream]', 'folder of checkouts, as for `gatewatch sync --from`', sharedPath('upstream'))
  .addOption(new Option('--only <parts...>', 'measure only these').choices(PARTS).default(PARTS))
  .option('--no-tenfold', 'leave out the generated catalog')
  .parse();
const [realUpstream] = program.processedArgs as [string];
const { only, tenfold } = program.opts<{ only: string[]; tenfold: boolean }>();
if (!existsSync(realUpstream)) program.error('Name a folder of upstream checkouts: npm run bench -- DIR');

async function measure(title: string, { upstream, cli }: { upstream: string; cli: string }) {
  const options = { data: tempFolder(), command: [process.execPath, cli] };
  // The first command loads the bundle, which is no part of a sync's time.
  await runCli(['compare', '1.30', '1.31'], options);
  const start = performance.now();
  const synced = await runCli(['sync', '--from', upstream], options);
  const sync = (performance.now() - start) / 1000;
  assert.equal(synced.code, 0, synced.stderr);

  const { url, pid, stop } = await startServer(options);
  try {
    const answer = async (path: string) => (await fetch(`${url}/api/v1/${path}`)).json();
    console.log(
      `\n${title}: ${(await answer('gates')).gates.length} gates, ${(await answer('notes')).total} notes, synced in ${sync.toFixed(1)} s`,
    );
    const workload = await workloadOf(url);
    if (only.includes('requests')) await measureRequests(url, workload);
    if (only.includes('memory')) await measureMemory(url, pid, workload);
    if (!only.includes('browser')) return { sync };
    await measureScripts(url);
    await withPage((page) => measureScrolling(page, url));
    return { sync, paint: await filterLatency(url) };
  } finally {
    await stop();
  }
}

const FRAME = { name: 'one frame', value: 1000 / 60 };
const PAINT = { name: 'Filter or keystroke until paint, p95', unit: ' ms' };

console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}`);
if (only.includes('check')) measureCheck();
const real = await measure('Real catalog', { upstream: realUpstream, cli: CLI });
if (real.paint) report({ ...PAINT, value: real.paint, baseline: FRAME, on: 'value', limit: { atMost: 50 } });

if (tenfold) {
  const large = await measure('Ten times the size', generateTenfold(realUpstream, tempFolder()));
  const against = (value: number) => ({ baseline: { name: 'real catalog', value }, on: 'ratio' }) as const;
  if (large.paint) report({ ...PAINT, value: large.paint, ...against(real.paint!), limit: { atMost: 2 } });
  report({ name: 'Sync', value: large.sync, unit: ' s', ...against(real.sync), limit: { atMost: 12 } });
}
