import { groupBy } from 'es-toolkit';
import { wayBetween } from '@/lib/lifecycle/way';
import { runCheck } from '../check';
import { isPatch } from '../extract/clean';
import { extractAll } from '../extract/inputs';
import { RuleIndex } from '../judge/rule-index';
import { LIMITS, MEGABYTE } from '../limits';
import type { Finding, Input } from '../model';
import type { CheckRules } from '../rules';
import { deleteSettings } from './edit';
import { safetyOf } from './safety';
import { findingsOn, gateOf, usesIn, type Use } from './settings';

/** Its line is that of the text before the fix. */
export type FixedSetting = Pick<Finding, 'file' | 'line' | 'gate' | 'value'>;

export interface Fix {
  /** Every input, in order, with its fixed text. */
  inputs: Input[];
  deleted: FixedSetting[];
  /** The settings with an error or a warning that stay. */
  left: (FixedSetting & { reason: string })[];
}

const INEXACT = 'It can go, but not by an exact edit of how it is written. Delete it by hand.';
const NOT_A_SETTING = 'It is not a gate setting in a config.';

function fileReason({ text }: Input): string | null {
  if (text.length > LIMITS.documentLength)
    return `Its file is over ${LIMITS.documentLength / MEGABYTE} MB. Delete it by hand.`;
  if (text.includes('\ufffd')) return 'Its file is not all UTF-8, so other bytes would change. Delete it by hand.';
  return isPatch(text) ? 'It is in a patch, whose line counts would be wrong. Delete it by hand.' : null;
}

const settingOf = ({ file, entry }: Use): FixedSetting => ({
  file,
  line: entry.line,
  gate: gateOf(entry),
  value: entry.value ?? '',
});

/** Deletes the settings that have an error or a warning, and make no difference from `from` to `to`. Throws an `InputError`. */
export function fixInputs(inputs: Input[], releases: { from: string; to: string }, rules: CheckRules): Fix {
  const index = new RuleIndex(rules);
  const isGate = (name: string) => index.resembles(name);
  const { findings } = runCheck(inputs, releases, rules);
  const usesByInput = extractAll(inputs, isGate).map((extraction, at) => usesIn(inputs[at]!.file, extraction));
  const allUses = usesByInput.flat();
  const findingsOf = findingsOn(allUses, findings);
  const way = wayBetween(rules.releases, index.target(releases.from), index.target(releases.to));
  const reasonToKeep = safetyOf(allUses, index, way);
  const fix: Fix = { inputs: [], deleted: [], left: [] };

  for (const [at, input] of inputs.entries()) {
    const uses = usesByInput[at]!;
    const candidates = Object.values(groupBy(uses, ({ entry }) => entry.offset!))
      .filter((shared) => shared.flatMap(findingsOf).some(({ severity }) => severity !== 'info'))
      .map((shared) => ({
        use: shared[0]!,
        reason: shared.map((use) => reasonToKeep(use, findingsOf(use))).find(Boolean),
      }));
    const doomed = candidates.filter(({ reason }) => !reason).map(({ use }) => use);
    const obstacle = doomed.length > 0 ? fileReason(input) : null;
    const edited = doomed.length > 0 && !obstacle ? deleteSettings(input, uses, doomed, isGate) : null;
    fix.inputs.push({ ...input, text: edited?.text ?? input.text });
    for (const { use, reason } of candidates) {
      if (edited?.gone.has(use.entry.offset!)) fix.deleted.push(settingOf(use));
      else fix.left.push({ ...settingOf(use), reason: reason ?? obstacle ?? INEXACT });
    }
  }

  // Metrics, and flags other than --feature-gates.
  const met = new Set(allUses.flatMap(findingsOf));
  for (const { file, line, gate, value } of findings.filter((one) => one.severity !== 'info' && !met.has(one)))
    fix.left.push({ file, line, gate, value, reason: NOT_A_SETTING });
  return fix;
}
