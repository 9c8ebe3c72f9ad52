import { round } from 'es-toolkit';

export const p95 = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1]!;

/** On the value itself, or on its ratio to the baseline. */
type Aim = { on: 'value' | 'ratio' } & ({ atLeast: number } | { atMost: number });

interface Figure {
  name: string;
  value: number;
  unit?: string;
  baseline?: { name: string; value: number };
  aim?: Aim;
}

const shown = (value: number) => round(value, value < 10 ? 2 : value < 100 ? 1 : 0).toLocaleString('en');

/** Prints a figure beside its baseline and its aim. A miss makes the run exit with 1. */
export function report({ name, value, unit = '', baseline, aim }: Figure): void {
  const ratio = value / (baseline?.value ?? NaN);
  const beside = baseline ? ` (${baseline.name}: ${shown(baseline.value)}${unit}) = ${shown(ratio)}×` : '';
  const line = `${name}: ${shown(value)}${unit}${beside}`;
  if (!aim) return console.log(`       ${line}`);
  const judged = aim.on === 'ratio' ? ratio : value;
  const [met, limit] =
    'atLeast' in aim ? [judged >= aim.atLeast, `≥ ${aim.atLeast}`] : [judged <= aim.atMost, `≤ ${aim.atMost}`];
  console.log(`${met ? 'met   ' : 'MISSED'} ${line}; aim ${limit}${aim.on === 'ratio' ? '×' : unit}`);
  if (!met) process.exitCode = 1;
}
