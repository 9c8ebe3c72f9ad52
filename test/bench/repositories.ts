// Runs the built command over public repositories, each at a pinned commit: npm run prove:repositories -- CLONES [OUT]
// CLONES is a folder with a clone of each, named `owner+name`. OUT gets each run's output, to be read.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { countBy, isEqual } from 'es-toolkit';
import type { reportJson } from '@/lib/check/report/json';

interface Pinned {
  repository: string;
  commit: string;
  from: string;
  to: string;
  /** What `tally` gave when the findings were last read. */
  read: Record<string, number>;
}

const PINS = path.join(import.meta.dirname, 'repositories.json');
const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');
const [clones = '', out = mkdtempSync(path.join(tmpdir(), 'gatewatch-proof-'))] = process.argv.slice(2);

function checkOut({ repository, commit }: Pinned, folder: string): void {
  const clone = path.join(clones, repository.replace('/', '+'));
  if (!existsSync(clone)) throw new Error(`First run: git clone https://github.com/${repository} ${clone}`);
  const archive = execFileSync('git', ['-C', clone, 'archive', commit, '--', '.', ':!vendor'], { maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
}

function tally({ findings, options, workloads, files }: ReturnType<typeof reportJson>): Record<string, number> {
  const flagged = [...findings, ...options, ...workloads].filter(({ severity }) => severity !== 'info');
  return {
    ...countBy(flagged, ({ severity, code }) => `${severity} ${code}`),
    ...countBy(files, ({ outcome }) => outcome),
  };
}

function prove(pinned: Pinned, folder: string): boolean {
  const { repository, from, to } = pinned;
  function run(name: string, ...args: string[]) {
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    writeFileSync(path.join(out, `${path.basename(repository)}.${name}`), stdout);
    writeFileSync(path.join(out, `${path.basename(repository)}.${name}.err`), stderr);
    console.log(`${repository} ${name}: exit ${status} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
    if (/^\s+at .*:\d+:\d+\)?$/m.test(stderr) || status === null) throw new Error(`It crashed: ${stderr}`);
    return stdout;
  }
  const check = ['check', '.', '--from', from, '--to', to];
  const now = tally(JSON.parse(run('json', ...check, '--format', 'json')));
  run('txt', ...check);
  run('can-i-use.txt', 'can-i-use', '.', '--on', `${from}...${to}`);
  const diff = run('diff', ...check, '--fix', '--dry-run');
  if (diff) execFileSync('git', ['apply', '--check'], { cwd: folder, input: diff });
  now['lines that --fix changes'] = diff.match(/^-(?!--)/gm)?.length ?? 0;
  if (!isEqual(now, pinned.read)) console.log(`Read the output, and pin it if it is right: ${JSON.stringify(now)}`);
  return isEqual(now, pinned.read);
}

mkdirSync(out, { recursive: true });
for (const pinned of JSON.parse(readFileSync(PINS, 'utf8')) as Pinned[]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'gatewatch-clone-'));
  try {
    checkOut(pinned, folder);
    if (!prove(pinned, folder)) process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
console.log(`The output is in ${out}`);
