import { groupBy } from 'es-toolkit';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import { celReader } from '@/lib/can-i-use/cel';
import type { FieldRules, Question } from '@/lib/can-i-use/model';
import { worstOf } from '@/lib/can-i-use/outcome';
import type { Case } from './cases';

/** Judges the cases once, and tells what the API server of each version was said to do with each. */
export function answersTo(cases: Case[], question: Question, rules: FieldRules) {
  const inputs = cases.map(({ name, manifest }) => ({ file: name, text: JSON.stringify(manifest) }));
  const { uses, notJudged } = canIUse(inputs, question, rules, celReader(rules.cel));
  const usesOf = groupBy(uses, ({ file }) => file);
  return (name: string, version: string): string =>
    notJudged.some(({ file }) => file === name)
      ? 'not judged'
      : worstOf((usesOf[name] ?? []).map(({ outcomes }) => outcomes[version]!).filter((one) => one !== 'node-refused'));
}
