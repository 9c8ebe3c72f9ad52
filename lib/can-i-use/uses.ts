import { unversioned, type ApiKind } from '@/lib/lifecycle/api';
import { gatesOfField, type FieldData } from '@/lib/lifecycle/fields';
import { oncePer } from '@/lib/lifecycle/once-per';
import { Unjudged, UNRENDERED } from './documents';
import { markParts, testsValue, type Mark } from './find';
import type { Use } from './model';
import type { Part } from './part';
import type { Demand } from './server';
import type { Verdicts } from './verdicts';

export type FoundUse = Omit<Use, 'file' | 'line' | 'apiVersion' | 'kind' | 'name'> & { offset: number };

const LONGEST_VALUE = 40;
const groupOf = (apiVersion: string): string => apiVersion.slice(0, apiVersion.lastIndexOf('/') + 1);

const kindsOf = oncePer(({ kinds, fields }: FieldData) => ({
  groups: new Set(kinds.map(({ apiVersion }) => groupOf(apiVersion))),
  inGroups: new Set(kinds.map(({ apiVersion, kind }) => groupOf(apiVersion) + kind)),
  exact: new Map(
    kinds.map((kind) => {
      const type = unversioned(kind.type ?? '');
      const mark: Mark = { fields: fields.filter((field) => field.path === '' && field.type === type) };
      return [`${kind.apiVersion} ${kind.kind}`, { kind, mark }];
    }),
  ),
}));

function builtIn(apiVersion: string, name: string, data: FieldData): { kind: ApiKind; mark: Mark } {
  const { groups, inGroups, exact } = kindsOf(data);
  const known = exact.get(`${apiVersion} ${name}`);
  if (known) return known;
  const group = groupOf(apiVersion);
  if (/\{\{|\$\{/.test(apiVersion + name)) throw UNRENDERED;
  if (inGroups.has(group + name)) {
    return { kind: { apiVersion, kind: name, type: null, served: [], byDefault: false }, mark: { fields: [] } };
  }
  // The group of a custom resource must have a dot.
  throw groups.has(group) || !group.includes('.')
    ? new Unjudged('unknown-kind', `No release from ${data.from} to ${data.to} has this kind in ${apiVersion}.`)
    : new Unjudged('custom-resource', `${group.slice(0, -1)} is not an API group of Kubernetes itself.`);
}

/** `hostUsers`, `trafficDistribution: PreferSameNode`, or `searches (with over 6 domains)`. */
function labelOf(part: Part, { fields }: Mark): string {
  const key = typeof part.key === 'number' ? part.parent!.key : part.key;
  const value = fields.some(testsValue) ? part.text!.slice(0, LONGEST_VALUE) : null;
  const detail = fields.findLast((field) => field.detail && (field.when ?? !testsValue(field)))?.detail;
  return `${key}${value === null ? '' : `: ${value}`}${detail ? ` (${detail})` : ''}`;
}

const isDefault = (part: Part, { fields }: Mark): boolean =>
  fields.some(({ defaultValue }) => {
    const scalars = part.shape === 'map' ? [...part.children.values()] : [part];
    return scalars.every(({ text }) => text === defaultValue);
  });

/** The uses in one object, and what its answer leaves unsaid. Throws `Unjudged`. */
export function usesIn(
  { object, apiVersion, kind: name }: { object: Part; apiVersion: string; kind: string },
  data: FieldData,
  verdicts: Verdicts,
): { uses: FoundUse[]; caveats: string[] } {
  const { kind, mark: kindMark } = builtIn(apiVersion, name, data);
  const marks = kind.type ? markParts(object, name, kind.type, data) : new Map<Part, Mark>();
  const whole: Demand = { kind, marks: [kindMark] };
  const uses = new Map<Part, FoundUse>();

  if (kindMark.fields.length > 0 || verdicts.differ(whole)) {
    const { offset } = object.get('apiVersion') ?? object;
    const label = `${apiVersion} ${name}`;
    uses.set(object, { offset, path: 'apiVersion', label, ...verdicts.of(whole), isDefault: false });
  }

  const replaced = new Set<Part>();
  for (const [part, mark] of marks) {
    const above: Part[] = [];
    for (let outer = part.parent!; outer !== object; outer = outer.parent!) if (marks.has(outer)) above.unshift(outer);
    const outer: Demand = { kind, marks: [kindMark, ...above.map((one) => marks.get(one)!)] };
    const demand: Demand = { kind, marks: [...outer.marks, mark] };
    if (!mark.fields.some((field) => gatesOfField(field).length > 0)) {
      const told = verdicts.differ(demand, outer) || mark.in?.length === 0;
      if (!told) continue;
      // It has the gates of the use around it and narrows that use's answer, so it speaks for both.
      if (above.length > 0 && mark.in?.length !== 0) replaced.add(above.at(-1)!);
    }
    uses.set(part, {
      offset: part.offset,
      path: part.pathFrom(object),
      label: labelOf(part, mark),
      ...verdicts.of(demand),
      isDefault: isDefault(part, mark),
    });
  }

  return {
    uses: [...uses].flatMap(([part, use]) => (replaced.has(part) ? [] : use)).sort((a, b) => a.offset - b.offset),
    caveats: [...marks.values()].flatMap(({ fields }) => fields.flatMap(({ caveat }) => caveat ?? [])),
  };
}
