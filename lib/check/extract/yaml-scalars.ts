import { isScalar, type Scalar } from 'yaml';
import type { Collector } from './collector';
import { entriesOf } from './entries';
import { blank, decoded, part, rewritten, type Excerpt } from './excerpt';
import { ARGV_KEYS, type Place } from './place';
import { ONE_DASH } from './values';
import { otherFlagIn } from './vocabulary';

const ESCAPE = /\\(?:x..|u.{4}|U.{8}|.)/g;
const FLAG =
  /^(-{0,2})((?:[\w.-]{1,60}=-{0,2})?(?:[\w.-]{0,60}(?:feature[-_]gates|emulated[-_]version)|config(?:-dir)?|runtime-config|min-compatibility-version))(=|\s+|$)/;
const SPACED = 'In a list of arguments, a space does not separate a flag from its value.';

export const textOf = (node: unknown): string => (isScalar(node) ? String(node.value ?? '') : '');

/** A scalar's value, less the line break that ends a block scalar unseen. */
export function excerptOf(source: Excerpt, node: Scalar): Excerpt {
  const written = part(source, node.range![0], node.range![1]);
  const noise = node.type === 'QUOTE_DOUBLE' ? ESCAPE : node.type?.startsWith('BLOCK') ? /^.*/ : null;
  return decoded(
    noise ? rewritten(written, written.text.replace(noise, blank)) : written,
    textOf(node).replace(/\n$/, ''),
  );
}

/**
 * Reads an item of a list as one argument: no shell takes its quotes off, or splits it at spaces.
 * False where it is not the flag, or where its list may be joined into a command line that a shell does read.
 */
export function readArgument(
  source: Excerpt,
  items: unknown[],
  index: number,
  list: Place,
  collector: Collector,
): boolean {
  const [previous, item, next] = [textOf(items[index - 1]), items[index], items[index + 1]];
  const text = textOf(item);
  const [whole = '', dashes, flag, separator] = FLAG.exec(text) ?? [];
  if (!flag || !isScalar(item) || (otherFlagIn(flag) && /\s-/.test(text))) return false;
  const exact = ARGV_KEYS.test(list.key) || /-arg$/.test(list.key);
  const spaced = Boolean(separator) && separator !== '=';
  if ((spaced && !/[=.]/.test(text)) || (!exact && /["']|\s-|@/.test(text))) return false;

  const value = separator
    ? part(excerptOf(source, item), whole.length)
    : dashes && isScalar(next) && excerptOf(source, next);
  if (!value) return false;
  const key = /^--[\w-]+-arg$/.test(previous) ? `${previous} ${flag}` : flag;
  if (otherFlagIn(key)) collector.addFlag(list, key, value);
  else
    collector.add(list, key, {
      entries: entriesOf(value),
      fault: dashes === '-' ? ONE_DASH : exact && spaced ? SPACED : undefined,
    });
  return true;
}
