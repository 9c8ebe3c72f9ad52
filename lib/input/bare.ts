import { partition } from 'es-toolkit';
import type { Collector } from './collector';
import type { Excerpt } from './excerpt';
import { LIMITS } from './limits';
import { entriesOf } from './lists';
import { withoutComments } from './mentions';
import type { Scope } from './scope';

/** Every line is a comment, or begins like `Name=`, `Name:` or `Name,`. */
const hasOnlyNames = (text: string): boolean =>
  text.length <= LIMITS.documentLength &&
  !/^(?![ \t]*(?:#|\/\/|;|\r?$)|[\s,"'-]{0,99}(?:\w* ?: ?)?\w+["']?[ \t]*(?:[=:,]|\r?$))/m.test(text);

export const mayBeBareList = (text: string): boolean =>
  /\b[A-Z]\w{0,99}[a-z]\w{0,99}["']? ?(?:=|: ) ?["']?(?:true|false)/.test(text) && hasOnlyNames(text);

/**
 * Reads text that is nothing but `A=true,B=false`, or the lines of a map without their key. An env file has
 * that shape too, so one name must be a known gate, or all must look like gates set to booleans.
 */
export function readBareList(source: Excerpt, scope: Scope, found: Collector): boolean {
  if (!hasOnlyNames(source.text)) return false;
  const text = withoutComments(source.text)
    .replace(/^([ \t]*)- /gm, '$1  ')
    .replace(/^([ \t]*\w+):(?=[ \t])/gm, '$1=')
    .replace(/^([ \t]*)(["'])(.*)\2(?=[ \t]*$)/gm, '$1 $3 ');
  const lines = text.split('\n').filter((line) => line.trim() !== '').length;
  const listed = text.replace(/^\s+|,?[ \t]{0,99}(?:\n\s*|$)/g, (gap) => ','.repeat(gap.length));
  const inner = lines > 1 || /: /.test(source.text) ? { ...scope, mention: true } : scope;
  const entries = entriesOf('feature-gates', source.rewritten(listed), [], inner, found);
  const pairs = entries.filter(({ value }) => value !== null);
  const gateLike = pairs.every(
    ({ name, value }) =>
      /^(kube:)?[A-Z][A-Z\d]*[a-z][A-Za-z\d]*$/.test(name) &&
      (/^(true|false)$/i.test(value!) || (lines === 1 && /[a-z][A-Z]/.test(name))),
  );
  const [gates, others] = partition(
    entries,
    ({ name }) => !/^[A-Z\d]+_/.test(name) && found.isGate(name.replace(/^\w*:/, '')),
  );
  // A manifest may name a gate's namesake, but most of its keys are in lower case.
  const known = gates.length > 0 && others.filter(({ name }) => /^[a-z]/.test(name)).length <= gates.length;
  const isList =
    (known && (pairs.length > 0 || lines === 1)) ||
    (gateLike && pairs.length === entries.length && source.text.includes('='));
  if (isList) found.add(inner, 'command', entries);
  return isList;
}
