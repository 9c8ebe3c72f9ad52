// What package.json's scripts run. Each task first sets up what it needs.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { stopWithShell } from '../lib/stop-with-shell.js';
import { NEXT, ROOT, runNode, setUp } from './set-up.js';

const [task = '', ...args] = process.argv.slice(2);

/** True when npm prepares this package for another project, as it does for a git URL. */
const isDependency = () => path.resolve(process.env.npm_config_local_prefix ?? ROOT) !== path.resolve(ROOT);

/** @param {string} project @param {Parameters<typeof setUp>[0]} needs */
async function runTests(project, needs) {
  await setUp(needs, { tools: true });
  const scratch = mkdtempSync(path.join(tmpdir(), 'gatewatch-test-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  Object.assign(process.env, { GATEWATCH_TEST_SCRATCH: scratch, GATEWATCH_DATA: path.join(scratch, 'data') });
  await runNode(['node_modules/vitest/vitest.mjs', 'run', '--project', project, ...args]);
}

/** @type {Record<string, () => Promise<unknown>>} */
const TASKS = {
  build: () => setUp('site'),
  cli: () => setUp('cli'),
  pack: () => setUp('site', { forPackage: true }),
  prepare: () => setUp(isDependency() ? 'site' : 'client', { forPackage: true }),
  async start() {
    await setUp('site');
    process.argv.splice(2, 1, 'serve');
    await import(new URL('../dist/cli.js', import.meta.url).href);
  },
  async dev() {
    await setUp('cli');
    await runNode([NEXT, 'dev', '--hostname', '127.0.0.1', ...args]);
  },
  async export() {
    await setUp('cli');
    await runNode(['--import', 'tsx', 'scripts/export/main.ts', ...args]);
  },
  test: () => runTests('unit*', 'cli'),
  e2e: () => runTests('e2e', 'site'),
};

if (!TASKS[task]) throw new Error(`The tasks are: ${Object.keys(TASKS).join(', ')}.`);
stopWithShell();
await TASKS[task]();
