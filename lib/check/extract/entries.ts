import { LIMITS } from '../limits';
import type { Entry } from './model';
import type { Excerpt } from './excerpt';
import { unmask, withDefaults } from './templates';

export const entryAt = (source: Excerpt, at: number, name: string, value: string | null): Entry => ({
  name: unmask(name).trim(),
  value: value === null ? null : unmask(value).trim(),
  line: source.lineAt(at),
  offset: source.originOf(at),
});

/** Words run together, as in `PodHostIPs` and `KMSv1`, between commas or spaces. */
export const isNameList = (text: string): boolean =>
  text
    .trim()
    .split(/[\s,]+/)
    .every((name) => /^(?=\w*[a-z])[A-Z]\w*[A-Z]/.test(name) && !/\W/.test(name));

/** Splits a flag's value as the binary does. A piece of only spaces is kept, since some parsers refuse it. */
export function entriesOf(source: Excerpt): Entry[] {
  const entries: Entry[] = [];
  const { text, isDefault } = withDefaults(source.text);
  for (const { 0: piece, index } of text.matchAll(!text.includes('=') && isNameList(text) ? /\w+/g : /[^,]+/g)) {
    const at = index + Math.max(0, piece.search(/\S/));
    const equals = piece.indexOf('=');
    const [name, value] = equals < 0 ? [piece, null] : [piece.slice(0, equals), piece.slice(equals + 1)];
    const entry = entryAt(source, at, name, value);
    if (isDefault(index, index + piece.length)) entry.inVariable = true;
    const onlyTags = entry.name === '' && entry.value === null && (piece.trim() !== '' || entry.inVariable);
    if (!onlyTags) entries.push(entry);
    if (entries.length > LIMITS.settings) break;
  }
  return entries;
}
