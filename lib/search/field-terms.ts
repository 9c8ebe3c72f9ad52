import { groupBy, minBy } from 'es-toolkit';
import { unversioned, type Member } from '@/lib/lifecycle/api';
import { keysOf, placesOf } from '@/lib/lifecycle/field-places';
import { gatesOfField, type Field, type FieldData } from '@/lib/lifecycle/fields';
import { oncePer } from '@/lib/lifecycle/once-per';

/** As much of a gated field as finds its gate. It goes to the browser in the search index, so it holds one path. */
export interface FieldTerm {
  kind: string;
  /** Empty for a whole kind. */
  path: string;
  /** Present where only some values need the gate, and empty where those cannot be listed. */
  values?: string[];
  /** Names below it that occur in no ungated place, such as `whenScaled`. */
  inner?: string[];
  /** Its own name is a plain word, and occurs in no ungated place either. */
  unique?: true;
  /** The field is another gate's first: one that took it over, or that builds on this one. */
  secondary?: true;
}

/** `hostUsers` and `PreferClose` are names; `image` and `Always` are also words. */
export const isCompound = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]/.test(name);

const coversAnyValue = ({ values, detail, when }: Field): boolean => !values && !detail && !when;

/** Where a value needs the gate only along with something else, a plain one such as `false` does not point to it. */
const tellingValues = ({ values = [], when }: Field): string[] => (when ? values.filter(isCompound) : values);

const versionsOfTypes = oncePer(({ types }: FieldData) => groupBy(Object.keys(types), unversioned));

/** The keys that can be reached from these types, going into no member that `skip` names. */
function keysFrom({ types }: FieldData, start: string[], skip: Set<Member>): Set<string> {
  const [reached, keys] = [new Set(start), new Set<string>()];
  for (const type of reached) {
    for (const [key, member] of Object.entries(types[type] ?? {})) {
      if (skip.has(member)) continue;
      keys.add(key);
      if (member.type) reached.add(member.type);
    }
  }
  return keys;
}

/** What a field is in each API version. A whole kind is a member with its type. */
const membersAt = (data: FieldData, { type, path }: Field): Member[] =>
  keysOf(path).reduce<Member[]>(
    (above, key) => above.flatMap((member) => data.types[member.type ?? '']?.[key] ?? []),
    (versionsOfTypes(data)[type] ?? []).map((name) => ({ type: name })),
  );

const typesOf = (members: { type?: string | null }[]): string[] => members.flatMap(({ type }) => type ?? []);

/** Each gate's terms, by its name. */
export const fieldTermsOf = oncePer((data: FieldData): Map<string, FieldTerm[]> => {
  const whole = data.fields.filter(coversAnyValue);
  const gatedKinds = whole.filter(({ path }) => path === '').map(({ type }) => type);
  const gated = new Set(whole.flatMap((field) => membersAt(data, field)));
  const ungatedKeys = keysFrom(
    data,
    typesOf(data.kinds).filter((type) => !gatedKinds.includes(unversioned(type))),
    gated,
  );
  const ownKeys = new Set(data.fields.map(({ path }) => keysOf(path).at(-1)));
  const terms = new Map<string, FieldTerm[]>();
  for (const field of data.fields) {
    const place = minBy(placesOf(data, field), ({ path }) => path.length);
    if (!place) continue;
    const below = coversAnyValue(field) ? [...keysFrom(data, typesOf(membersAt(data, field)), gated)] : [];
    const name = keysOf(field.path).at(-1);
    const unique = name !== undefined && !isCompound(name) && !ungatedKeys.has(name);
    for (const gate of gatesOfField(field)) {
      const earlier = terms.get(gate) ?? [];
      const inner = below.filter(
        (key) =>
          isCompound(key) &&
          !ungatedKeys.has(key) &&
          !ownKeys.has(key) &&
          !earlier.some((term) => term.inner?.includes(key)),
      );
      const rest = coversAnyValue(field) ? inner.length > 0 && { inner } : { values: tellingValues(field) };
      const secondary = gate !== (field.needs.find((need) => need.gate && !need.to)?.gate ?? gate);
      terms.set(gate, [
        ...earlier,
        { kind: place.kind, path: place.path, ...rest, ...(unique && { unique }), ...(secondary && { secondary }) },
      ]);
    }
  }
  return terms;
});
