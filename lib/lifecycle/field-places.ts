import { sortBy, uniqBy } from 'es-toolkit';
import { unversioned, type ApiSchema, type Member } from './api';
import { oncePer } from './once-per';

export interface Place {
  kind: string;
  /** `spec.containers[].env`; empty for the kind itself. */
  path: string;
}

const stepTo = (path: string, name: string, member?: Member): string =>
  `${path && `${path}.`}${name}${member?.type && member.shape ? (member.shape === 'list' ? '[]' : '.*') : ''}`;

/** Where each type stands in the kinds, by its name without a version. */
const placesOfTypes = oncePer(({ kinds, types }: ApiSchema) => {
  const places = new Map<string, (Place & { type: string })[]>();
  function visit(type: string, place: Place, above: string[]): void {
    if (above.includes(type)) return;
    const name = unversioned(type);
    places.set(name, [...(places.get(name) ?? []), { ...place, type }]);
    for (const [key, member] of Object.entries(types[type] ?? {})) {
      if (member.type) visit(member.type, { ...place, path: stepTo(place.path, key, member) }, [...above, type]);
    }
  }
  for (const { kind, type } of kinds) if (type) visit(type, { kind, path: '' }, []);
  return places;
});

/** Null where this version of the type has no such path. */
function pathFrom({ types }: ApiSchema, start: Place & { type: string }, keys: string[]): string | null {
  let path = start.path;
  let member: Member | undefined = { type: start.type };
  for (const [index, key] of keys.entries()) {
    if (member.shape === 'map') return stepTo(path, key);
    member = member.type ? types[member.type]?.[key] : undefined;
    if (!member) return null;
    path = stepTo(path, key, index < keys.length - 1 ? member : undefined);
  }
  return path;
}

export const keysOf = (path: string): string[] => (path ? path.split('.') : []);

/** Every kind and path at which a field can be written, the plainest first. */
export function placesOf(schema: ApiSchema, field: { type: string; path: string; kinds?: string[] }): Place[] {
  const places = (placesOfTypes(schema).get(field.type) ?? []).flatMap((start) => {
    if (field.kinds?.includes(start.kind) === false) return [];
    const path = pathFrom(schema, start, keysOf(field.path));
    return path === null || (field.path === '' && path !== '') ? [] : [{ kind: start.kind, path }];
  });
  return sortBy(
    uniqBy(places, ({ kind, path }) => `${kind} ${path}`),
    [({ path }) => Number(path.startsWith('status')), ({ path }) => keysOf(path).length],
  );
}
