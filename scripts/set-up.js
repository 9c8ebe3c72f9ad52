// JavaScript with no dependencies, because it runs before anything is installed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashPaths } from '../lib/hash-paths.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (/** @type {string} */ name) => path.join(ROOT, name);

// npm writes this file last, so a killed install leaves none.
const INSTALLED = inRoot('node_modules/.package-lock.json');
const STAMPS = inRoot('node_modules/.cache/gatewatch');
const PROJECT_FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];
const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM']);

export const NEXT = 'node_modules/next/dist/bin/next';

/** In the order in which they run. Each is made again when its output is missing or its inputs have changed. */
const STEPS = {
  client: {
    doing: 'Generating the database client',
    command: ['node_modules/prisma/build/index.js', 'generate', '--no-hints'],
    inputs: ['prisma/schema.prisma', 'node_modules/prisma/package.json'],
    output: 'lib/db/generated/client.ts',
  },
  cli: {
    doing: 'Building the command',
    command: ['--import', 'tsx', 'scripts/build-cli.ts'],
    inputs: ['lib', 'prisma', 'scripts/build-cli.ts', ...PROJECT_FILES],
    output: 'dist/cli.js',
  },
  site: {
    doing: 'Building the site, which takes about a minute',
    command: [NEXT, 'build'],
    inputs: ['app', 'components', 'lib', 'next.config.mjs', 'instrumentation.ts', 'proxy.ts', ...PROJECT_FILES],
    output: '.next/BUILD_ID',
  },
};

/**
 * Runs Node with these arguments and passes signals on to it. This process ends if that one fails or is stopped.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 */
export async function runNode(args, stdio = 'inherit') {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1' };
  const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio });
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, forward);
  if (code !== 0 || child.killed) process.exit(code ?? 1);
}

/** @param {string} doing @param {string[]} args */
function runStep(doing, args) {
  // On standard error, since `npm pack` prints its result on standard output.
  console.error(`gatewatch: ${doing}…`);
  return runNode(args, ['ignore', 2, 2]);
}

/** @param {string} file @returns {Record<string, {version?: string, optional?: boolean, dev?: boolean}>} */
const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/** @param {boolean} tools */
function matchesLockfile(tools) {
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn(inRoot('package-lock.json'))).every(
    ([name, { version, optional, dev }]) =>
      name === '' || (installed[name] ? installed[name].version === version : optional || (dev && !tools)),
  );
}

/** @param {boolean} tools */
async function install(tools) {
  const whole = existsSync(INSTALLED);
  if (whole && matchesLockfile(tools)) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this through npm, such as with `npm start`.');
  // Tools that are there already stay.
  const which = tools || existsSync(inRoot('node_modules/vitest')) ? '--include=dev' : '--omit=dev';
  rmSync(INSTALLED, { force: true });
  // No dependency needs its install script, and this package's own would come back here.
  const flags = [which, '--ignore-scripts', '--no-audit', '--no-fund', '--global=false', '--dry-run=false'];
  await runStep('Installing dependencies', [npm, ...(whole ? ['install', '--no-save'] : ['ci']), ...flags]);
}

/**
 * Installs, and then brings every step up to date as far as `last`.
 * @param {keyof typeof STEPS} last
 * @param {{tools?: boolean, forPackage?: boolean}} options `tools` are the test runner, the linters and the like.
 */
export async function setUp(last, { tools = false, forPackage = false } = {}) {
  await install(tools);
  for (const [name, { doing, inputs, output, ...step }] of Object.entries(STEPS)) {
    // Turbopack is quicker, but links to node_modules in a way that `npm pack` drops.
    const command = name === 'site' && forPackage ? [...step.command, '--webpack'] : step.command;
    const stamp = path.join(STAMPS, name);
    const hash = `${command} ${hashPaths(ROOT, inputs)}`;
    if (!existsSync(inRoot(output)) || !existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
      rmSync(stamp, { force: true });
      await runStep(doing, command);
      mkdirSync(STAMPS, { recursive: true });
      writeFileSync(stamp, hash);
    }
    if (name === last) return;
  }
}
