import { uniq, uniqBy } from 'es-toolkit';
import { gatesOfField, type FieldData } from '@/lib/lifecycle/fields';
import { listed } from '@/lib/text/wording';
import type { Demand } from './api-server';
import { markParts, type Mark, type ReadCel, type Subject } from './find';
import { successorOf, type BuiltIn } from './kinds';
import { labelOf } from './label';
import type { Use } from './model';
import type { Part } from '@/lib/input/part';
import type { Verdicts } from './verdicts';

export interface Judges {
  data: FieldData;
  verdicts: Verdicts;
  readCel?: ReadCel;
}

/** An object, or a part of one, with the kind that it is judged as. Without a `type`, it is the whole of that kind. */
export type Typed = Omit<Subject, 'kind' | 'type'> & { builtIn: BuiltIn; type?: string };

type FoundUse = Omit<Use, 'file' | 'line' | 'apiVersion' | 'kind' | 'name'> & { offset: number };

const isDefault = (part: Part, { fields }: Mark): boolean =>
  fields.some(({ defaultValue }) => {
    const scalars = part.shape === 'map' ? [...part.children.values()] : [part];
    return defaultValue !== undefined && scalars.every(({ text }) => text === defaultValue);
  });

/** Whether an API server printed the object, with the defaults that it filled in. */
export const isExported = (object: Part): boolean =>
  ['uid', 'resourceVersion'].some((key) => object.get('metadata')?.get(key)?.text);

/** The uses in one object, with paths from the top of its document or string. Throws `Unjudged`. */
export function usesIn(typed: Typed, top: Part, { data, verdicts, readCel }: Judges): FoundUse[] {
  const { object, embedded = false } = typed;
  const { kind, mark: kindMark } = typed.builtIn;
  const type = typed.type ?? kind.type;
  const marks = type ? markParts({ ...typed, kind: kind.kind, type }, data, readCel) : new Map<Part, Mark>();
  const demandOf = (parts: Part[]): Demand => ({ kind, marks: [kindMark, ...parts.map((part) => marks.get(part)!)] });

  function marksAbove({ parent }: Part): Part[] {
    if (!parent || parent === object) return [];
    return marks.has(parent) ? [...marksAbove(parent), parent] : marksAbove(parent);
  }

  const isGated = (part: Part) => marks.get(part)!.fields.some((field) => gatesOfField(field).length > 0);
  function standsAlone(part: Part): boolean {
    const { in: releases, isCel, fields } = marks.get(part)!;
    return isGated(part) || releases?.length === 0 || Boolean(isCel) || fields.some(({ support }) => support);
  }

  const told = [...marks]
    .filter(([part, mark]) => !(isDefault(part, mark) && isExported(object)))
    .filter(([part, { isCel }]) => {
      const above = marksAbove(part);
      return (standsAlone(part) && !isCel) || verdicts.differ(demandOf([...above, part]), demandOf(above));
    });
  // A part with no gate of its own only narrows the answer for the gated part around it.
  const groups = new Map<Part, Part[]>();
  for (const [part] of told) {
    const owner = (standsAlone(part) ? part : marksAbove(part).findLast(isGated)) ?? part;
    const narrowing = groups.get(owner) ?? groups.set(owner, []).get(owner)!;
    if (part !== owner) narrowing.push(part);
  }

  const labelAt = (part: Part) => labelOf(part, marks.get(part)!, verdicts.causes(demandOf([part])));
  const uses = Array.from(groups, ([part, narrowing]): FoundUse => {
    const mark = marks.get(part)!;
    // Items of a list may repeat what narrows it.
    const inner = uniqBy(narrowing, labelAt);
    return {
      offset: part.offset,
      path: part.pathFrom(top),
      label: `${labelAt(part)}${inner.length > 0 ? ` (with ${listed(inner.map(labelAt))})` : ''}`,
      ...verdicts.of(demandOf([...marksAbove(part), part, ...inner]), isDefault(part, mark)),
      // The gates around an expression have uses of their own, and are not its functions'.
      ...(mark.isCel && { gates: uniq(mark.fields.flatMap(gatesOfField)), nodeNeeds: [] }),
      embedded,
      successor: null,
    };
  });

  const whole = verdicts.of(demandOf([]));
  if (kindMark.fields.length > 0 || whole.worksFrom !== verdicts.judgedFrom) {
    const apiVersion = object.get('apiVersion');
    uses.push({
      offset: (apiVersion ?? object).offset,
      path: apiVersion?.pathFrom(top) ?? 'apiVersion',
      label: `${kind.apiVersion} ${kind.kind}`,
      ...whole,
      embedded,
      successor: successorOf(kind, data),
    });
  }
  return uses.sort((a, b) => a.offset - b.offset);
}
