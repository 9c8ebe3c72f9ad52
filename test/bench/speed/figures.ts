import { round } from 'es-toolkit';

export const p95 = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1]!;

type Limit = { atLeast: number } | { atMost: number };

interface Figure {
  name: string;
  value: number;
  unit?: string;
  baseline: { name: string; value: number };
  /** Whether the limit is on the value itself, or on its ratio to the baseline. */
  on: 'value' | 'ratio';
  limit: Limit;
}

const shown = (value: number) => round(value, value < 1 ? 3 : value < 100 ? 1 : 0).toLocaleString('en');

/** Prints a figure beside its baseline and its target. A miss makes the run exit with 1. */
export function report({ name, value, unit = '', baseline, on, limit }: Figure): void {
  const judged = on === 'ratio' ? value / baseline.value : value;
  const met = 'atLeast' in limit ? judged >= limit.atLeast : judged <= limit.atMost;
  const target = `${'atLeast' in limit ? `≥ ${limit.atLeast}` : `≤ ${limit.atMost}`}${on === 'ratio' ? '×' : unit}`;
  const ratio = on === 'ratio' ? ` = ${round(judged, 2)}×` : '';
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${name}: ${shown(value)}${unit} (${baseline.name}: ${shown(baseline.value)}${unit})${ratio}; target ${target}`,
  );
  if (!met) process.exitCode = 1;
}
