import { keysOf } from '@/lib/lifecycle/field-places';
import { oncePer } from '@/lib/lifecycle/once-per';
import { isCompound, type FieldTerm } from './field-terms';

/** The names in a typed or pasted text. */
export interface Typed {
  /** Each dotted path as its keys, in lower case and without list indexes. A lone word is a path of one key. */
  paths: string[][];
  /** Every key of those. */
  keys: Set<string>;
  /** The same as they were written. */
  names: Set<string>;
}

const withoutIndexes = (text: string): string => text.replace(/\[[^[\]\s]{0,80}\]|\.\*|\.\d+(?=\.)/g, '');

export function readTyped(text: string): Typed {
  // A JSON patch writes a path with slashes.
  const dotted = withoutIndexes(text.normalize('NFKC').replaceAll('/', '.'));
  const written = (dotted.match(/[\w-]+(?:\.[\w-]+)*/g) ?? []).map(keysOf);
  const paths = written.map((keys) => keys.map((key) => key.toLowerCase()));
  return { paths, keys: new Set(paths.flat()), names: new Set(written.flat()) };
}

/** How much each thing tells. A gate's name is weighed on the same scale, in ./exact-match. */
const SCORES = { value: 75, path: 60, loneValue: 52, key: 45, inner: 42, kind: 35, word: 15 };

const keysOfTerm = oncePer(({ path }: FieldTerm) => {
  const written = keysOf(withoutIndexes(path));
  return { last: written.at(-1) ?? '', keys: written.map((key) => key.toLowerCase()) };
});

/** How many of the field's last keys a typed path has in a row. It may start elsewhere, and go deeper. */
function sharedKeys(keys: string[], path: string[]): number {
  const end = path.lastIndexOf(keys.at(-1)!);
  let count = 0;
  while (count < keys.length && count <= end && path[end - count] === keys.at(-1 - count)) count++;
  return count;
}

export function matchField(term: FieldTerm, typed: Typed): { score: number; why: string } | null {
  const { kind, path, values, inner = [] } = term;
  const has = (name: string) => typed.keys.has(name.toLowerCase());
  const { keys, last } = keysOfTerm(term);
  const label = `${kind} ${path}`.trim();
  const shared = has(last) ? Math.max(0, ...typed.paths.map((one) => sharedKeys(keys, one))) : 0;
  const value = values?.find((one) => has(one) && (shared > 0 || isCompound(one)));
  // Among fields of one name, the rest of the text tells which is meant. Any value of a field comes before some.
  const context = (keys.filter(has).length + 2 * +has(kind) - +!!term.secondary) / 4 - (values && !value ? 4 : 0);
  const found = (score: number, why: string) => ({ score: score + context, why });

  if (value) return found(shared > 0 ? SCORES.value : SCORES.loneValue, `Guards ${value} in ${label}`);
  const whole = `Guards ${values ? 'some values of ' : ''}${path ? label : `the kind ${kind}`}`;
  const innerKey = inner.find(has);
  const endsPath = typed.paths.some((one) => one.length > 1 && one.at(-1) === keys.at(-1));
  // A path that only passes through a field says nothing of that field's value.
  if (shared > 1) return found(values && !endsPath ? SCORES.kind : SCORES.path + shared, whole);
  const inPath = typed.paths.some((one) => one.length > 1 && one.includes(keys.at(-1)!));
  if (shared > 0 && (isCompound(last) || (term.unique && inPath))) return found(SCORES.key, whole);
  if (innerKey) return found(SCORES.inner, `${whole}, which holds ${innerKey}`);
  if (!path && has(kind) && (isCompound(kind) || typed.names.has(kind))) return found(SCORES.kind, whole);
  return shared > 0 && typed.keys.size === 1 ? found(SCORES.word, whole) : null;
}
