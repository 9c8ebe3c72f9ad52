// Every speed aim, in one run beside a build of the last release. Loopback only, and bounded.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { Option, program } from 'commander';
import { median } from 'es-toolkit';
import { runCli, startServer, tempFolder } from '../../support/cli';
import { sharedPath } from '../../support/shared';
import { secondsOf, startedClone, timeTests } from './checkout';
import { p95, report } from './figures';
import { scriptKilobytes, timeBars, timeFilters } from './in-browser';
import { measureMemory, measureWarmGate, workloadOf } from './server-load';
import { generateTenfold } from './tenfold';

const PARTS = ['requests', 'browser', 'memory', 'tests'];

program
  .name('npm run bench --')
  .argument('[upstream]', 'folder of checkouts, as for `gatewatch sync --from`', sharedPath('upstream'))
  .option('--against <commit>', 'the release to measure beside', '4bec951')
  .addOption(new Option('--only <parts...>', 'measure only these, and the first start').choices(PARTS).default(PARTS))
  .parse();
const [upstream] = program.processedArgs as [string];
const { only, against } = program.opts<{ only: string[]; against: string }>();
if (!existsSync(upstream)) program.error('Name a folder of upstream checkouts: npm run bench -- DIR');

function reportRatio(name: string, unit: string, [value, released]: number[], atMost: number): void {
  report({ name, value: value!, unit, baseline: { name: against, value: released! }, on: 'ratio', limit: { atMost } });
}

async function serveSynced(cli: string, from: string) {
  const options = { data: tempFolder(), command: [process.execPath, cli] };
  const seconds = await secondsOf(async () => {
    const synced = await runCli(['sync', '--from', from], options);
    assert.equal(synced.code, 0, synced.stderr);
  });
  const server = await startServer(options);
  const { gates } = await (await fetch(`${server.url}/healthz`)).json();
  console.log(`       ${gates} gates, loaded and synced in ${seconds.toFixed(1)} s`);
  return server;
}

console.log(`${cpus().length} × ${cpus()[0]!.model}, Node ${process.version}`);
const clones = [await startedClone('HEAD'), await startedClone(against)];
reportRatio(
  'First npm start',
  ' s',
  clones.map(({ seconds }) => seconds),
  0.7,
);

const servers = [];
for (const { folder } of clones) servers.push(await serveSynced(path.join(folder, 'dist', 'cli.js'), upstream));
try {
  const urls = servers.map(({ url }) => url);
  if (only.includes('requests')) await measureWarmGate(urls[0]!);
  if (only.includes('browser')) {
    const [value, released] = await Promise.all(urls.map(scriptKilobytes));
    const baseline = { name: against, value: released! };
    report({
      name: 'Timeline’s gzipped JavaScript',
      value: value!,
      unit: ' kB',
      baseline,
      on: 'value',
      limit: { atMost: 190 },
    });
    reportRatio('Click on a bar until its step, median', ' ms', (await timeBars(urls)).map(median), 0.5);
    reportRatio('Filter change by Event Timing, p95', ' ms', (await timeFilters(urls)).map(p95), 1.25);
  }
} finally {
  await Promise.all(servers.map(({ stop }) => stop()));
}

if (only.includes('memory')) {
  const tenfold = generateTenfold(upstream, clones[0]!.folder, tempFolder());
  const { url, pid, stop } = await serveSynced(tenfold.cli, tenfold.upstream);
  await measureMemory(url, pid, await workloadOf(url)).finally(stop);
}
if (only.includes('tests'))
  reportRatio('npm test', ' s', [await timeTests(clones[0]!.folder), await timeTests(clones[1]!.folder)], 0.6);
