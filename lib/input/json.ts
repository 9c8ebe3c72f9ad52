import { attempt } from 'es-toolkit';
import { ESCAPED, type Excerpt } from './excerpt';
import { LIMITS, tooDeep } from './limits';
import type { Sequence } from './model';
import type { Collection, Node, Scalar } from './tree';

const TOKEN = /["[\]{}]|[^\s"[\]{},:]+/g;
const ESCAPE = /\\(?:x..|u.{4}|U.{8}|[^])/g;

/** The inside of a double-quoted string of JSON or YAML, given what it decodes to. */
export function unescaped(inside: Excerpt, value: string): Excerpt {
  if (inside.text === value) return inside;
  const standIn = ([escape]: RegExpExecArray) => (/^.([nrt\s]|(u00|x)([01].|20))$/.test(escape) ? ' ' : ESCAPED);
  return inside.replace(ESCAPE, standIn).decodedAs(value);
}

export const isJson = (text: string): boolean => /^\s*[[{]/.test(text) && !attempt(() => JSON.parse(text))[0];

/** Adds positions to text that `JSON.parse` has accepted. Unlike the YAML parser, it is quick at any size. */
export function jsonTree(source: Excerpt): Node {
  const { text } = source;
  let at = 0;

  function stringFrom(start: number): Scalar {
    while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
    const inside = source.slice(start + 1, at++);
    const value = inside.text.includes('\\') ? unescaped(inside, JSON.parse(text.slice(start, at))) : inside;
    return { shape: 'scalar', value, plain: false, range: source.range(start, at) };
  }

  /** Null at the end of a collection. */
  function next(depth: number): Node | null {
    if (depth > LIMITS.depth + 1) throw tooDeep();
    TOKEN.lastIndex = at;
    const { 0: token, index } = TOKEN.exec(text)!;
    at = index + token.length;
    if (token === '}' || token === ']') return null;
    if (token === '"') return stringFrom(index);
    if (token !== '{' && token !== '[')
      return { shape: 'scalar', value: source.slice(index, at), plain: true, range: source.range(index, at) };

    const sequence: Sequence = { separator: 'comma', items: [], emptied: [] };
    const children: Collection['children'] = [];
    for (let first = next(depth + 1); first; first = next(depth + 1)) {
      const [key, node] = token === '{' ? [(first as Scalar).value, next(depth + 1)!] : [undefined, first];
      children.push({ key, node, removal: [{ sequence, index: children.length }] });
      sequence.items.push({ start: first.range.start, end: node.range.end });
    }
    return { shape: token === '{' ? 'map' : 'list', children, sequence, range: source.range(index, at) };
  }

  return next(0)!;
}
