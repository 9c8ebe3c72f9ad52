import assert from 'node:assert/strict';
import { chunk, median, range } from 'es-toolkit';
import { runCheck } from '@/lib/check/check';
import { reportJson } from '@/lib/check/report/json';
import type { CheckRules } from '@/lib/rules/facts';
import { report } from './figures';

const RUNS = 5;
const WAY = { from: '1.23', to: '1.35' };

const SHAPES: Record<string, (flags: string[]) => string> = {
  'one command': (flags) => `kubelet ${flags.join(' \\\n  ')}\n`,
  'commands of 20': (flags) =>
    chunk(flags, 20)
      .map((some) => `kubelet ${some.join(' ')}\n`)
      .join(''),
  'a YAML list': (flags) => `command:\n- kubelet\n${flags.map((flag) => `- ${flag}\n`).join('')}`,
};

/** The CPU that a check with its plan takes. No two flags have one value, so that no answer can be reused. */
export function measureFlags(rules: CheckRules): void {
  const names = rules.options.options.flatMap(({ component, kind, name }) =>
    component === 'kubelet' && kind === 'flag' && name !== 'feature-gates' ? name : [],
  );
  for (const [shape, write] of Object.entries(SHAPES)) {
    const cpuOf = (count: number): number => {
      const text = write(range(count).map((index) => `--${names[index % names.length]}=${index}`));
      const before = process.cpuUsage();
      const { checked } = reportJson(runCheck([{ file: 'input', text }], WAY, rules), '');
      const { user, system } = process.cpuUsage(before);
      assert.equal(checked.options, count);
      return (user + system) / 1000;
    };
    // The sizes take turns, since a shared host's speed drifts.
    const runs = range(RUNS).map(() => [cpuOf(1000), cpuOf(10_000)] as const);
    report({
      name: `CPU of 10,000 flags in ${shape}`,
      value: median(runs.map(([, many]) => many)),
      unit: ' ms',
      baseline: { name: '1,000', value: median(runs.map(([few]) => few)) },
      aim: { on: 'ratio', atMost: 10 },
    });
  }
}
