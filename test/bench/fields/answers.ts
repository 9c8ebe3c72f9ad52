import { groupBy } from 'es-toolkit';
import { worstOf } from '@/lib/can-i-use/api-server';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import type { Cluster, FieldRules } from '@/lib/can-i-use/model';
import type { Case } from './cases';

/** What can-i-use says of each case, by its name. */
export function answersTo(cases: Case[], version: string, cluster: Cluster | null, rules: FieldRules) {
  const inputs = cases.map(({ name, manifest }) => ({ file: name, text: JSON.stringify(manifest) }));
  const { uses, notJudged } = canIUse(inputs, { on: [version], cluster }, rules);
  const usesOf = groupBy(uses, ({ file }) => file);
  const outcomeOf = (name: string) => worstOf((usesOf[name] ?? []).map(({ outcomes }) => outcomes[version]!));
  return new Map<string, string>([
    ...cases.map(({ name }) => [name, outcomeOf(name)] as const),
    ...notJudged.map(({ file }) => [file, 'not judged'] as const),
  ]);
}
