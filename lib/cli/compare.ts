import { groupBy } from 'es-toolkit';
import colours from 'picocolors';
import { comparisonJson } from '@/lib/api/answers';
import { requireComparison } from '@/lib/api/requests';
import { terminalText } from '@/lib/formats/terminal';
import type { Action, Comparison, Difference } from '@/lib/lifecycle/comparison';
import { caveatOn } from '@/lib/text/caveats';
import { ACTION_WORDS, describeComparison } from '@/lib/text/comparison';
import { colouredState, columns, printAnswer, type LookupOptions } from './lookup';

const row = ({ gate, before, after, steps }: Difference): string[] => [
  terminalText(gate.name),
  colouredState(before),
  `→ ${colouredState(after)}`,
  colours.dim(steps.map(({ release }) => release).join(', ')),
];

function comparisonText(comparison: Comparison): string[] {
  const caveat = caveatOn(comparison.from, comparison.to);
  const groups = Object.entries(groupBy(comparison.differences, ({ action }) => action));
  return [
    colours.bold(describeComparison(comparison)),
    ...(caveat ? [caveat] : []),
    ...groups.flatMap(([action, differences]) => {
      const { title, advice } = ACTION_WORDS[action as Action];
      return ['', `${colours.bold(`${title} (${differences.length})`)}. ${advice}`, columns(differences.map(row))];
    }),
  ];
}

export const compare = (from: string, to: string, options: LookupOptions): Promise<number> =>
  printAnswer(options, (catalog) => {
    const comparison = requireComparison(catalog, `${from}...${to}`, []);
    return { json: comparisonJson(comparison), text: () => comparisonText(comparison) };
  });
