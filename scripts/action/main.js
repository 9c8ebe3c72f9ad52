// What action.yml runs. JavaScript with no dependencies, because an action's repository is not installed.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { download } from './download.js';
import { annotation, annotationsOf, inert } from './workflow-commands.js';

/** @typedef {Partial<Record<string, string>>} Inputs */

const USAGE_ERROR = 2;
const WARNING = 'gatewatch: warning: ';

const linesOf = (text = '') =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/**
 * Each value is joined to its option and the paths follow `--`, so that no input can become an option.
 * @param {Inputs} inputs
 */
function argumentsOf({ command = '', strict = '', paths, exclude, ...inputs }) {
  if (!['check', 'can-i-use'].includes(command)) throw new Error('The input "command" must be check or can-i-use.');
  if (!/^(true|false|)$/i.test(strict)) throw new Error('The input "strict" must be true or false.');
  const isStrict = /true/i.test(strict);
  if (command === 'check' && (!inputs.to || inputs.on))
    throw new Error('The command check takes the input "to", and not "on".');
  if (command === 'can-i-use' && (inputs.to || inputs.from || isStrict))
    throw new Error('The command can-i-use takes the input "on", and not "to", "from" or "strict".');
  if (linesOf(paths).length === 0) throw new Error('The input "paths" names no file or folder.');
  return [
    command,
    ...['to', 'from', 'on'].filter((name) => inputs[name]).map((name) => `--${name}=${inputs[name]?.trim()}`),
    ...linesOf(exclude).map((glob) => `--exclude=${glob}`),
    ...(isStrict ? ['--strict'] : []),
    '--',
    ...linesOf(paths),
  ];
}

/** @param {Inputs} inputs @returns {Promise<number>} The checker's exit code. */
async function runAction(inputs) {
  const [command, ...args] = argumentsOf(inputs);
  const code = await download(inputs.site ?? '', inputs.sha256);
  const folder = mkdtempSync(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'gatewatch-'));
  const checker = path.join(folder, 'gatewatch.mjs');
  writeFileSync(checker, code);
  const run = (/** @type {string} */ format) =>
    spawnSync(process.execPath, [checker, `${command}`, `--format=${format}`, ...args], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });

  const { status, stdout, stderr } = run('text');
  console.log(inert(stderr + stdout));
  for (const line of linesOf(stderr).filter((line) => line.startsWith(WARNING)))
    console.log(annotation('warning', line.slice(WARNING.length)));
  if (!stdout) throw new Error(linesOf(stderr).at(-1) ?? 'The checker printed nothing.');

  const sarif = run('sarif').stdout;
  for (const line of annotationsOf(JSON.parse(sarif))) console.log(line);
  const report = path.join(folder, 'gatewatch.sarif');
  writeFileSync(report, sarif);
  if (process.env.GITHUB_OUTPUT) appendFileSync(process.env.GITHUB_OUTPUT, `sarif=${report}\n`);
  return status ?? USAGE_ERROR;
}

try {
  process.exitCode = await runAction(JSON.parse(process.env.INPUTS ?? '{}'));
} catch (error) {
  console.log(annotation('error', /** @type {Error} */ (error).message));
  process.exitCode = USAGE_ERROR;
}
