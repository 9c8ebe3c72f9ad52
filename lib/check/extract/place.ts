/** Where a setting stands: a key, with what its map says of itself, inside another place. */
export interface Place {
  key: string;
  parent: Place | null;
  role?: 'path' | 'program';
  /** The map's keys in lower case, each with its value if that is a scalar. */
  fields?: Map<string, string>;
  /** The words of its command and arguments that are not flags. */
  argv?: string;
  /** What stands here tells of a process, and configures none. */
  running?: boolean;
}

const MOST_FIELDS = 200;
const LONGEST_FIELD = 1000;
const NAMING_KEYS = /^(metadata|target|image|chart)$/i;

export const ARGV_KEYS = /^(command|args|entrypoint)$/i;

export const inside = (parent: Place | null, key: string, role?: Place['role']): Place => ({
  key: key.slice(-LONGEST_FIELD),
  parent,
  role,
});

export const field = (place: Place, key: string): string => place.fields?.get(key) ?? '';

export function remember(place: Place, key: string, value: string): void {
  place.fields ??= new Map();
  if (place.fields.size < MOST_FIELDS) place.fields.set(key.toLowerCase(), value.slice(0, LONGEST_FIELD));
  // `metadata.name` and `image.repository` speak for the object around them.
  if (place.parent && value && /^(name|repository)$/.test(key) && NAMING_KEYS.test(place.key)) {
    remember(place.parent, place.key, value);
  }
}

/** A container's program may stand anywhere in its command or arguments, behind a wrapper. */
export function rememberItem(list: Place, item: string): void {
  if (!list.parent || !ARGV_KEYS.test(list.key) || /^["']?-/.test(item)) return;
  list.parent.argv = `${list.parent.argv ?? ''} ${item}`.slice(0, LONGEST_FIELD);
}

/** The last folders and the name of a file often say whose it is. */
export const placeOfFile = (file: string): Place =>
  file
    .split(/[\\/]/)
    .slice(-4)
    .reduce<Place | null>((parent, name) => inside(parent, name, 'path'), null)!;

/** Innermost first. */
export function ancestry(place: Place): Place[] {
  const places: Place[] = [];
  for (let at: Place | null = place; at; at = at.parent) places.push(at);
  return places;
}
