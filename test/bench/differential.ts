// Compares the check with real binaries on seeded random flags: npm run differential -- PATH/kube-apiserver…
// Flags that --fix changes are run again as fixed. Every run ends in --version, so nothing starts.
import { execFile } from 'node:child_process';
import { setPriority } from 'node:os';
import path from 'node:path';
import { parseArgs, promisify } from 'node:util';
import fc from 'fast-check';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { runCheck } from '@/lib/check/check';
import { fixInputs } from '@/lib/check/fix';
import { RuleIndex } from '@/lib/rules/rule-index';
import type { Input } from '@/lib/input/model';
import { rulesOf } from '@/lib/rules/facts';
import { newestRelease, stateAt } from '@/lib/lifecycle/releases';

const { values: options, positionals: binaries } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
});
const rules = rulesOf(buildCatalog(readBundle(), []));
const run = promisify(execFile);
const WORKERS = 2;

const weighted = <T>(...choices: [number, readonly T[]][]): fc.Arbitrary<T> =>
  fc.oneof(...choices.map(([weight, values]) => ({ weight, arbitrary: fc.constantFrom(...values) })));

/** Mostly right, so that one fault at a time decides, and about half of the flags are accepted. */
function flagLists(version: string): fc.Arbitrary<string[]> {
  const index = new RuleIndex(rules);
  const target = index.target(version);
  const present = index.gates.filter((gate) => gate.scope === 'kubernetes' && stateAt(gate, target));
  const names = present.map(({ name }) => name);
  const locked = present.filter((gate) => stateAt(gate, target)!.locked).map(({ name }) => name);
  const name = weighted(
    [20, names],
    // So few that they repeat, within a flag and across flags.
    [8, locked.slice(0, 1)],
    [3, ['AllAlpha', 'AllBeta']],
    [3, rules.gates.map((gate) => gate.name.replace('kubeadm-', ''))],
    [1, [...names.slice(0, 3).flatMap((one) => [one.toLowerCase(), `"${one}"`, `${one} x`]), '']],
  );
  const value = weighted(
    [30, ['=true', '=false']],
    [8, ['=True', '=TRUE', '=1', '=t', '=T', '=False', '=FALSE', '=0', '=f', '=F', ' = true', '=\tfalse ']],
    [2, ['', '=', '=yes', '=off', '=tRue', '=2', '="true"', ':true', '=true=false', '=a:b']],
  );
  const separator = weighted([30, [',']], [6, [', ', ' ,', ',,', ',\n\t']], [1, [' ', ';', ', ,']]);
  const end = weighted([12, ['']], [2, [',']], [1, [', ', ',kube:', ',:']]);
  const prefixes = weighted(
    [16, [['']]],
    [3, [['kube:'], [' kube : ', 'kube:']]],
    [2, [['', 'kube:'], ['', ':'], ['Kube:'], ['wardle:', '']]],
  );

  return prefixes.chain((allowed) => {
    const entries = fc.array(fc.tuple(separator, fc.constantFrom(...allowed), name, value), { maxLength: 3 });
    const flag = fc.tuple(entries, end).map(([parts, last]) => parts.flat().slice(1).join('') + last);
    return fc.array(flag, { minLength: 1, maxLength: 3 });
  });
}

async function accepts(binary: string, flags: string[]): Promise<boolean> {
  try {
    await run(binary, [...flags, '--version']);
    return true;
  } catch (error) {
    if ((error as { code?: unknown }).code === 1) return false;
    throw error;
  }
}

async function compare(binary: string): Promise<number> {
  const version = /v(\d+\.\d+\.\d+)/.exec((await run(binary, ['--version'])).stdout)![1]!;
  const program = path.basename(binary);
  const cases = fc.sample(flagLists(version), {
    seed: Number(options.seed),
    numRuns: Number(options.runs),
    unbiased: true,
  });
  const queue = cases.values();
  const way = { from: version, to: newestRelease(rules.releases).version };
  let [accepted, fixed, disagreements] = [0, 0, 0];

  function disagree(how: string): void {
    disagreements++;
    console.log(`  ${program} ${version} ${how}`);
  }

  /** Whether the binary accepts the input's command. */
  async function judge(input: Input): Promise<boolean> {
    const flags: string[] = JSON.parse(input.text).command.slice(1);
    const { findings } = runCheck([input], { to: version }, rules);
    const real = await accepts(binary, flags);
    if (real !== findings.every(({ severity }) => severity !== 'error'))
      disagree(`${real ? 'accepts' : 'refuses'} ${JSON.stringify(flags)}`);
    return real;
  }

  async function work(): Promise<void> {
    for (const values of queue) {
      const command = [program, ...values.map((value) => `--feature-gates=${value}`)];
      const before = { file: 'flags', text: JSON.stringify({ command }) };
      const wasAccepted = await judge(before);
      if (wasAccepted) accepted++;
      const after = fixInputs([before], way, rules).inputs[0]!;
      if (after.text === before.text) continue;
      fixed++;
      if (!(await judge(after)) && wasAccepted) disagree(`refuses ${after.text}, the fix of ${before.text}`);
    }
  }
  await Promise.all(Array.from({ length: WORKERS }, work));
  console.log(
    `${program} ${version}: ${accepted} accepted, ${cases.length - accepted} refused, ${fixed} fixed, ${disagreements} disagreements`,
  );
  return disagreements;
}

if (binaries.length === 0) {
  console.error('Usage: npm run differential -- [--runs N] [--seed N] PATH/kube-apiserver…');
  process.exit(2);
}
setPriority(10);
for (const binary of binaries) if ((await compare(binary)) > 0) process.exitCode = 1;
