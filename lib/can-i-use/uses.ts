import { uniqBy } from 'es-toolkit';
import { unversioned, type ApiKind } from '@/lib/lifecycle/api';
import { gatesOfField, type FieldData } from '@/lib/lifecycle/fields';
import { oncePer } from '@/lib/lifecycle/once-per';
import { listed } from '@/lib/text/wording';
import { Unjudged, UNRENDERED } from './documents';
import { markParts, type Mark } from './find';
import { labelOf } from './label';
import type { Use } from './model';
import type { Part } from './part';
import type { Demand } from './api-server';
import type { Verdicts } from './verdicts';

export type FoundUse = Omit<Use, 'file' | 'line' | 'apiVersion' | 'kind' | 'name'> & { offset: number };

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
    ? new Unjudged(
        'unknown-kind',
        `No release from ${data.from} to ${data.to} serves objects of this kind in ${apiVersion}.`,
      )
    : new Unjudged('custom-resource', `${group.slice(0, -1)} is not an API group that is built into the API server.`);
}

function successorOf({ apiVersion, kind }: ApiKind, { kinds }: FieldData): Use['successor'] {
  const current = kinds.filter((one) => one.kind === kind && one.byDefault && one.served.some(({ to }) => !to));
  if (current.some((one) => one.apiVersion === apiVersion)) return null;
  const best = current.findLast((one) => groupOf(one.apiVersion) === groupOf(apiVersion)) ?? current.at(-1);
  const from = best?.served.at(-1)!.from;
  return from ? { apiVersion: best.apiVersion, from } : null;
}

const isDefault = (part: Part, { fields }: Mark): boolean =>
  fields.some(({ defaultValue }) => {
    const scalars = part.shape === 'map' ? [...part.children.values()] : [part];
    return defaultValue !== undefined && scalars.every(({ text }) => text === defaultValue);
  });

/** Whether an API server printed the object, with the defaults that it filled in. */
export const isExported = (object: Part): boolean =>
  ['uid', 'resourceVersion'].some((key) => object.get('metadata')?.get(key)?.text);

/** The uses in one object. Throws `Unjudged`. */
export function usesIn(
  { object, apiVersion, kind: name }: { object: Part; apiVersion: string; kind: string },
  data: FieldData,
  verdicts: Verdicts,
): FoundUse[] {
  const { kind, mark: kindMark } = builtIn(apiVersion, name, data);
  const marks = kind.type ? markParts(object, name, kind.type, data) : new Map<Part, Mark>();
  const demandOf = (parts: Part[]): Demand => ({ kind, marks: [kindMark, ...parts.map((part) => marks.get(part)!)] });

  function marksAbove({ parent }: Part): Part[] {
    if (!parent || parent === object) return [];
    return marks.has(parent) ? [...marksAbove(parent), parent] : marksAbove(parent);
  }

  const isGated = (part: Part) => marks.get(part)!.fields.some((field) => gatesOfField(field).length > 0);
  const isInNoRelease = (part: Part) => marks.get(part)!.in?.length === 0;
  const told = [...marks]
    .filter(([part, mark]) => !(isDefault(part, mark) && isExported(object)))
    .map(([part]) => part)
    .filter((part) => {
      const above = marksAbove(part);
      return isGated(part) || isInNoRelease(part) || verdicts.differ(demandOf([...above, part]), demandOf(above));
    });
  // A part with no gate of its own only narrows the answer for the gated part around it.
  const groups = new Map<Part, Part[]>();
  for (const part of told) {
    const owner = (isGated(part) || isInNoRelease(part) ? part : marksAbove(part).findLast(isGated)) ?? part;
    const narrowing = groups.get(owner) ?? groups.set(owner, []).get(owner)!;
    if (part !== owner) narrowing.push(part);
  }

  const labelAt = (part: Part) => labelOf(part, marks.get(part)!);
  const uses = Array.from(groups, ([part, narrowing]): FoundUse => {
    // Items of a list may repeat what narrows it.
    const inner = uniqBy(narrowing, labelAt);
    return {
      offset: part.offset,
      path: part.pathFrom(object),
      label: `${labelAt(part)}${inner.length > 0 ? ` (with ${listed(inner.map(labelAt))})` : ''}`,
      ...verdicts.of(demandOf([...marksAbove(part), part, ...inner])),
      isDefault: isDefault(part, marks.get(part)!),
      successor: null,
    };
  });

  const whole = verdicts.of(demandOf([]));
  const failsSomewhere = whole.worksFrom !== verdicts.judgedFrom;
  if (kindMark.fields.length > 0 || failsSomewhere) {
    const { offset } = object.get('apiVersion') ?? object;
    uses.push({
      offset,
      path: 'apiVersion',
      label: `${apiVersion} ${name}`,
      ...whole,
      isDefault: false,
      successor: successorOf(kind, data),
    });
  }
  return uses.sort((a, b) => a.offset - b.offset);
}
