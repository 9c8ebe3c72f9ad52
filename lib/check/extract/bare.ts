import { LIMITS } from '../limits';
import type { Collector } from './collector';
import { entriesOf } from './entries';
import { rewritten, type Excerpt } from './excerpt';
import type { Place } from './place';
import { withoutComments } from './statement';

export const mayBeBareList = (text: string): boolean =>
  text.length <= LIMITS.documentLength &&
  /\b[A-Z]\w{0,99}[a-z]\w{0,99}["']? ?(?:=|: ) ?["']?(?:true|false)/.test(text) &&
  !/^(?![ \t]*(?:#|\/\/|;|\r?$)|\W{0,99}(?:\w*:)?\w+[ \t]*(?:[=:,]|\r?$))/m.test(text);

/**
 * Reads text that is nothing but `A=true,B=false`, or the lines of a map without their key. An env file has
 * that shape too, so one name must be a known gate, or all must look like gates set to booleans.
 */
export function readBareList(
  source: Excerpt,
  place: Place,
  collector: Collector,
  isGate: (name: string) => boolean,
): void {
  if (source.text.length > LIMITS.documentLength) return;
  const text = withoutComments(source)
    .text.replace(/^([ \t]*)- /gm, '$1  ')
    .replace(/^([ \t]*\w+):(?=[ \t])/gm, '$1=')
    .replace(/^([ \t]*)(["'])(.*)\2(?=[ \t]*$)/gm, '$1 $3 ');
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  if (!lines.every((line) => /^[\s,]*(\w*\s?:\s?)?\w+\s*(=|,|$)/.test(line))) return;

  const listed = text.replace(/,?[ \t]{0,99}(?:\n\s*|$)/g, (gap) => ','.repeat(gap.length));
  const entries = entriesOf(
    rewritten(
      source,
      listed.replace(/^\s+/, (gap) => ','.repeat(gap.length)),
    ),
  );
  const pairs = entries.filter(({ value }) => value !== null);
  const gateLike = pairs.every(
    ({ name, value }) =>
      /^(kube:)?[A-Z][A-Z\d]*[a-z][A-Za-z\d]*$/.test(name) &&
      (/^(true|false)$/i.test(value!) || (lines.length === 1 && /[a-z][A-Z]/.test(name))),
  );
  const known = entries.some(({ name }) => !/^[A-Z\d]+_/.test(name) && isGate(name.replace(/^\w*:/, '')));
  if (
    (known && (pairs.length > 0 || lines.length === 1)) ||
    (gateLike && pairs.length === entries.length && source.text.includes('='))
  ) {
    collector.add(place, '', { entries });
  }
}
