import { groupBy, uniqBy } from 'es-toolkit';
import type { Input } from '@/lib/input/model';
import { removeSettings } from '@/lib/input/remove';
import type { CheckRules } from '@/lib/rules/facts';
import { RuleIndex } from '@/lib/rules/rule-index';
import { runCheck } from './check';
import type { GateFinding, OptionFinding, Report } from './model';

/** Its line is that of the text before the fix. For an option, `gate` is its label. */
type FixedSetting = Pick<GateFinding, 'file' | 'line' | 'gate' | 'value'>;

export interface Fix {
  /** Every input, in order, with its fixed text. */
  inputs: Input[];
  deleted: FixedSetting[];
  /** The settings with an error or a warning that stay. */
  left: (FixedSetting & { reason: string })[];
}

function fixedSetting(finding: GateFinding | OptionFinding): FixedSetting {
  const { file, line, label } = finding;
  return 'gate' in finding
    ? { file, line, gate: finding.gate, value: finding.value }
    : { file, line, gate: label, value: '' };
}

/** Makes the edits of a report's findings that are proven safe. */
export function fixOf(inputs: Input[], { findings, options, readings }: Report, rules: CheckRules): Fix {
  const index = new RuleIndex(rules);
  const flagged = [...findings, ...options].filter(({ severity }) => severity !== 'info');
  const doomed = new Set(
    flagged.flatMap(({ edit }) => ('remove' in edit ? edit.remove.map(({ range }) => range) : [])),
  );
  const byFile = groupBy(flagged, ({ file }) => `=${file}`);
  const fix: Fix = { inputs: [], deleted: [], left: [] };

  for (const [position, input] of inputs.entries()) {
    const reading = readings[position]!;
    // By range, since a finding may hold a copy of its setting, cut short.
    const settings = reading.processes.flatMap((one) => one.settings).filter(({ range }) => doomed.has(range));
    const removed =
      settings.length > 0 ? removeSettings(input, reading, settings, (name) => index.resembles(name)) : null;
    const obstacles = new Map(Array.from(removed?.left ?? [], ([{ range }, reason]) => [range, reason]));
    fix.inputs.push({ ...input, text: removed?.text ?? input.text });
    const own = (byFile[`=${input.file}`] ?? []).sort((a, b) => a.line - b.line);
    for (const finding of uniqBy(own, ({ setting, label }) => `${setting.range.start} ${label}`)) {
      const { edit, setting } = finding;
      const obstacle = obstacles.get(setting.range);
      const reason = 'unsafe' in edit ? edit.unsafe : obstacle && `${obstacle} Delete it by hand.`;
      if (reason) fix.left.push({ ...fixedSetting(finding), reason });
      else fix.deleted.push(fixedSetting(finding));
    }
  }
  return fix;
}

/** Deletes the settings that have an error or a warning, and make no difference from `from` to `to`. Throws an `InputError`. */
export const fixInputs = (inputs: Input[], releases: { from: string; to: string }, rules: CheckRules): Fix =>
  fixOf(inputs, runCheck(inputs, releases, rules), rules);
