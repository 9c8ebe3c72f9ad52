// The speed aims, each beside the static page or a bare Node. Loopback only, and bounded.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { Option, program } from 'commander';
import { median } from 'es-toolkit';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { runCli, startServer, tempFolder } from '../../support/cli';
import { sharedPath } from '../../support/shared';
import { secondsOf, startedClone } from './checkout';
import { measureCommands } from './commands';
import { p95, report } from './figures';
import { scriptKilobytes, timeBars, timeFilters } from './in-browser';
import { measureMemory, measureWarmGate, workloadOf } from './server-load';
import { generateTenfold } from './tenfold';

const PARTS = ['commands', 'requests', 'browser', 'memory'];

program
  .name('npm run bench --')
  .argument('[upstream]', 'folder of checkouts, as for `gatewatch sync --from`', sharedPath('upstream'))
  .option('--against <commit>', 'also time a first start, and the browser, beside this commit')
  .addOption(new Option('--only <parts...>', 'measure only these').choices(PARTS).default(PARTS))
  .parse();
const [upstream] = program.processedArgs as [string];
const { only, against } = program.opts<{ only: string[]; against?: string }>();
if (!existsSync(upstream)) program.error('Name a folder of upstream checkouts: npm run bench -- DIR');

const reportBeside = (name: string, unit: string, [value, other]: number[]) =>
  report({ name, value: value!, unit, baseline: against ? { name: against, value: other! } : undefined });

async function serveSynced(folder: string, from: string) {
  const [cli, data] = [path.join(folder, 'dist', 'cli.js'), tempFolder()];
  const options = { data, command: [process.execPath, cli] };
  const seconds = await secondsOf(async () => {
    const synced = await runCli(['sync', '--from', from], options);
    assert.equal(synced.code, 0, synced.stderr);
  });
  const server = await startServer(options);
  const { gates } = await (await fetch(`${server.url}/healthz`)).json();
  report({ name: `First load and sync of ${gates} gates`, value: seconds, unit: ' s' });
  return { ...server, cli, data };
}

async function measureBrowser(urls: string[]): Promise<void> {
  report({
    name: 'Timeline’s gzipped JavaScript',
    value: await scriptKilobytes(urls[0]!),
    unit: ' kB',
    baseline: { name: '/about', value: await scriptKilobytes(`${urls[0]}/about`) },
    aim: { on: 'value', atMost: 190 },
  });
  reportBeside('Click on a bar until its step, median', ' ms', (await timeBars(urls)).map(median));
  reportBeside('Filter change by Event Timing, p95', ' ms', (await timeFilters(urls)).map(p95));
}

console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}`);
const clones = against ? [await startedClone('HEAD'), await startedClone(against)] : [];
const folders = against ? clones.map(({ folder }) => folder) : [PACKAGE_ROOT];
if (against)
  reportBeside(
    'First npm start',
    ' s',
    clones.map(({ seconds }) => seconds),
  );

const servers = [];
try {
  for (const folder of folders) servers.push(await serveSynced(folder, upstream));
  const { cli, data, url } = servers[0]!;
  if (only.includes('commands')) measureCommands(cli, data);
  if (only.includes('requests')) await measureWarmGate(url);
  if (only.includes('browser')) await measureBrowser(servers.map((server) => server.url));
} finally {
  await Promise.all(servers.map(({ stop }) => stop()));
}

if (only.includes('memory')) {
  const tenfold = generateTenfold(upstream, folders[0]!, tempFolder());
  const { url, pid, stop } = await serveSynced(tenfold.root, tenfold.upstream);
  await measureMemory(url, pid, await workloadOf(url)).finally(stop);
}
