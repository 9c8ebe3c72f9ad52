import { rulesOf } from '@/lib/rules/facts';
import { unversioned } from '@/lib/lifecycle/api';
import type { FieldData } from '@/lib/lifecycle/fields';
import type { Catalog } from '@/lib/lifecycle/model';
import type { FieldRules } from './model';

/** Leaves out what no manifest is judged by: examples, and the types that only a status holds. */
function writable(data: FieldData): FieldData {
  const roots = new Set(data.kinds.flatMap(({ type }) => type ?? []));
  const types: FieldData['types'] = {};
  const reached = new Set(roots);
  for (const type of reached) {
    const members = data.types[type]!;
    types[type] = roots.has(type) && members.status ? { ...members, status: {} } : members;
    for (const member of Object.values(types[type])) if (member.type) reached.add(member.type);
  }
  const names = new Set([...reached].map(unversioned));
  const fields = data.fields.filter(({ type }) => names.has(type)).map(({ example, ...field }) => field);
  return { ...data, types, fields };
}

export const fieldRulesOf = (catalog: Parameters<typeof rulesOf>[0] & Pick<Catalog, 'api' | 'cel'>): FieldRules => ({
  ...rulesOf(catalog),
  api: writable(catalog.api),
  cel: catalog.cel.map(({ example, ...feature }) => feature),
});
