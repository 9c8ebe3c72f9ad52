import { groupBy } from 'es-toolkit';
import { worstOf } from '@/lib/can-i-use/api-server';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import type { FieldRules, Question } from '@/lib/can-i-use/model';
import type { Case } from './cases';

/** Judges the cases once, and tells what was said of each on each version. */
export function answersTo(cases: Case[], question: Question, rules: FieldRules) {
  const inputs = cases.map(({ name, manifest }) => ({ file: name, text: JSON.stringify(manifest) }));
  const { uses, notJudged } = canIUse(inputs, question, rules);
  const usesOf = groupBy(uses, ({ file }) => file);
  return (name: string, version: string): string =>
    notJudged.some(({ file }) => file === name)
      ? 'not judged'
      : worstOf((usesOf[name] ?? []).map(({ outcomes }) => outcomes[version]!));
}
