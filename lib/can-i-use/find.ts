import { attempt, groupBy, mapValues, sortBy, takeWhile } from 'es-toolkit';
import { unversioned, type Member, type Span } from '@/lib/lifecycle/api';
import { keysOf } from '@/lib/lifecycle/field-places';
import type { Condition, Field, FieldData, ValueTest } from '@/lib/lifecycle/fields';
import { oncePer } from '@/lib/lifecycle/once-per';
import { isAmbiguousIp } from './addresses';
import { Unjudged, UNRENDERED } from '@/lib/input/objects';
import type { Part } from '@/lib/input/part';

/** What is special about one part of an object. */
export interface Mark {
  /** The releases that have its key, where not all do. */
  in?: Span[];
  /** A release that lacks the key drops it, and does not refuse it. */
  lenient?: boolean;
  fields: Field[];
  /** It is a CEL expression, and its fields are what that uses. */
  isCel?: boolean;
}

/** The expressions of one struct, each with the functions and syntax in it that some release lacks. */
export type ReadCel = (struct: Part, type: string) => [expression: Part, features: Field[]][];

/** A part of a document that is read as an API type. */
export interface Subject {
  object: Part;
  /** The built-in kind that it is, or becomes a part of. */
  kind: string;
  type: string;
  /** A controller reads it and may add to it, so what does not fit the type is passed over. */
  embedded?: boolean;
  /** Keys of its own that mean something else than in the type. */
  foreign?: string[];
}

const PLACEHOLDER = /\{\{|\$\{/;
const NO_RELEASE: Span[] = [];

const fieldsByType = oncePer(({ types, fields }: FieldData) => {
  const groups = groupBy(fields, ({ type }) => type);
  return mapValues(types, (_, type) => groups[unversioned(type)] ?? []);
});
const keysOfPath = oncePer(({ path }: { path: string }) => keysOf(path));
const patternOf = oncePer(({ pattern }: ValueTest) => new RegExp(pattern ?? ''));

export const testsValue = ({ values, pattern, ambiguousIp }: ValueTest): boolean =>
  Boolean(values ?? pattern ?? ambiguousIp);

/** The API server cannot tell these from a field that is left out, or nothing is lost with them. */
function isUnset(part: Part, { fields }: Mark, member?: Member): boolean {
  if (fields.some(testsValue)) return false;
  if (part.shape === 'scalar') return part.isNull || (!member?.keepsZero && /^(?:false|0|)$/.test(part.text!));
  const onlyDropped = fields.every(({ needs }) => needs.every(({ off }) => off === 'dropped'));
  return part.children.size === 0 && (part.shape === 'list' || member?.shape === 'map' || onlyDropped);
}

const loosely = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\W/g, '');

/** A near miss would otherwise pass for a value that needs no gate. */
function isAmong(text: string, values: string[]): boolean {
  const meant = values.find((value) => loosely(value) === loosely(text));
  if (meant === undefined || meant === text) return meant === text;
  throw new Unjudged('unparsed', `The API server does not take "${text.slice(0, 40)}". Write ${meant}.`);
}

function passing(parts: Part[], test: ValueTest): Part[] {
  if (!testsValue(test)) {
    const { moreThan = -1, longerThan } = test;
    const lengthOf = ({ items }: Part) => items.map(({ text }) => text).join(' ').length;
    return parts.filter(
      (part) => !part.isNull && part.children.size > moreThan && (!longerThan || lengthOf(part) > longerThan),
    );
  }
  return parts
    .flatMap((part) => part.items)
    .filter(({ text }) => {
      if (text !== null && PLACEHOLDER.test(text)) throw UNRENDERED;
      if (text === null) return false;
      if (test.values) return isAmong(text, test.values);
      return test.ambiguousIp ? isAmbiguousIp(text) : patternOf(test).test(text);
    });
}

function holds(condition: Condition, field: Field, part: Part, struct: Part): boolean {
  const [own, other] = [keysOfPath(field), keysOfPath(condition)];
  const shared = takeWhile(own.slice(0, -1), (key, index) => key === other[index]).length;
  let start = part;
  for (let steps = own.length - shared; steps > 0; start = start.parent!) {
    if (typeof start.key === 'string') steps--;
  }
  const names = condition.nameOf && struct.select(keysOf(condition.nameOf)).map((one) => one.parent!.get('name')?.text);
  const found = passing(start.select(other.slice(shared)), condition);
  return found.some(({ text }) => !names || names.includes(text)) !== Boolean(condition.not);
}

/** Walks an object along its API type. Throws `Unjudged` where the object does not fit the type. */
export function markParts(subject: Subject, data: FieldData, readCel?: ReadCel): Map<Part, Mark> {
  const { object, kind, embedded = false, foreign = [] } = subject;
  const marks = new Map<Part, Mark>();
  const markOf = (part: Part) => marks.get(part) ?? marks.set(part, { fields: [] }).get(part)!;

  const leftOut = ['status', ...foreign];
  const isLeftOut = (struct: Part, key: string | number) => struct === object && leftOut.includes(String(key));

  function fits(part: Part, shape: Part['shape']): boolean {
    if (part.shape === shape || part.isNull) return true;
    if (embedded) return false;
    if (PLACEHOLDER.test(part.text ?? '')) throw UNRENDERED;
    throw new Unjudged(
      'malformed',
      `${part.pathFrom(object)} should be a ${shape === 'scalar' ? 'single value' : shape}.`,
    );
  }

  function markField(struct: Part, field: Field): void {
    for (const part of passing(struct.select(keysOfPath(field)), field)) {
      if (field.when?.every((condition) => holds(condition, field, part, struct)) ?? true)
        markOf(part).fields.push(field);
    }
  }

  function markFields(struct: Part, type: string): void {
    for (const field of fieldsByType(data)[type]!) {
      const [key = ''] = keysOfPath(field);
      if (!struct.get(key) || isLeftOut(struct, key) || field.kinds?.includes(kind) === false) continue;
      if (!embedded) markField(struct, field);
      // What a patch lacks may be in its base, and a placeholder is filled in later.
      else if (!field.when?.some(({ not }) => not)) attempt(() => markField(struct, field));
    }
    for (const [part, features] of readCel?.(struct, type) ?? []) {
      Object.assign(markOf(part), { isCel: true }).fields.push(...features);
    }
  }

  function walk(struct: Part, type: string, lenient: boolean): void {
    markFields(struct, type);
    const members = data.types[type]!;
    for (const [key, part] of struct.children) {
      if (isLeftOut(struct, key)) continue;
      const member = Object.hasOwn(members, key) ? members[key] : undefined;
      // `$patch` and its like are directives of a Kustomize patch.
      if (!member && (embedded || String(key).startsWith('$'))) continue;
      if (marks.has(part) && isUnset(part, marks.get(part)!, member)) marks.delete(part);
      if (!member || member.in) Object.assign(markOf(part), { in: member?.in ?? NO_RELEASE, lenient });
      if (!member || (member.lenient && part.shape !== 'map')) continue;
      const shape = member.shape ?? (member.type ? 'map' : member.keepsZero && marks.has(part) ? 'scalar' : part.shape);
      if (!fits(part, shape)) marks.delete(part);
      else if (member.type) {
        for (const item of member.shape ? part.children.values() : [part]) {
          if (fits(item, 'map')) walk(item, member.type, lenient || Boolean(member.lenient));
        }
      }
    }
  }

  walk(object, subject.type, embedded);
  // A field is dropped by its own gate before it is validated against what surrounds it.
  for (const mark of marks.values()) mark.fields = sortBy(mark.fields, [({ when }) => Number(Boolean(when))]);
  return marks;
}
