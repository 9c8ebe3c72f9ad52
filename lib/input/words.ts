import { forEachChild, parse, type ParsedScript, type SyntaxNode, type Word as ShellWord, type WordPart } from 'unbash';
import { blank, Excerpt } from './excerpt';
import type { Sequence } from './model';
import { maskTags, withDefaults } from './templates';
import type { Removal } from './tree';

/** One argument, as its program gets it. */
export interface Word {
  value: Excerpt;
  removal: Removal;
}

export const sequenceOf = (removal: Removal | undefined): Sequence | undefined =>
  typeof removal === 'object' ? removal[0]?.sequence : undefined;

/** People leave spaces after a continuation's backslash, and double it for a here-document. */
export const LOOSE_CONTINUATION = /\\(?:\\[ \t]*|[ \t]+)\n/g;

export const parseShell = (text: string): ParsedScript =>
  parse(maskTags(text).replace(LOOSE_CONTINUATION, (end) => '\\\n'.padStart(end.length)));

/** A backslash before a letter stays, since it is more often part of a Windows path than an escape. */
const unescaped = (literal: Excerpt, escapes: RegExp): Excerpt =>
  literal.text.includes('\\')
    ? literal.replace(escapes, ([, character]) => (character === '\n' ? '' : character!))
    : literal;

function partsOf(part: WordPart, source: Excerpt, quoted: boolean): Excerpt[] {
  const written = source.slice(part.pos, part.end);
  if (part.type === 'Literal') return [unescaped(written, quoted ? /\\(["$`\\\n])/g : /\\(\W)/g)];
  if (part.type === 'SingleQuoted') return [written.slice(1, written.text.endsWith("'") ? -1 : undefined)];
  if (part.type === 'AnsiCQuoted') return [written.slice(2, -1)];
  if (part.type !== 'DoubleQuoted') return [written];
  return [written.slice(1, 1), ...part.parts.flatMap((inner) => partsOf(inner, source, true))];
}

/** Without its quotes. Expansions stay as they are written. */
export function valueOf(word: ShellWord, source: Excerpt): Excerpt {
  if (!word.parts?.length) return unescaped(source.slice(word.pos, word.end), /\\(\W)/g);
  return Excerpt.join(word.parts.flatMap((part) => partsOf(part, source, false)));
}

export function wordsOf(nodes: readonly SyntaxNode[], source: Excerpt, emptied: Sequence['emptied']): Word[] {
  const sequence: Sequence = { separator: 'space', items: [], emptied };
  return nodes.map((node, index) => {
    sequence.items.push(source.range(node.pos, node.end));
    const value =
      node.type === 'Word'
        ? valueOf(node, source)
        : node.type === 'Assignment' && node.value.type === 'Word'
          ? Excerpt.join([source.slice(node.pos, node.value.pos), valueOf(node.value, source)])
          : source.slice(node.pos, node.end);
    return { value, removal: [{ sequence, index }] };
  });
}

/** The arguments that a string becomes when a shell or systemd splits it, over any number of lines. */
export function splitWords(written: Excerpt, emptied: Sequence['emptied']): Word[] {
  const source = withDefaults(written);
  const lines = maskTags(source.text).replace(/^[ \t]*#.*|(?<=\s)#\s.*/gm, blank);
  const line = lines.replace(/(?<=\s)\\+[ \t]*\n|(?<!\\)\n/g, (end) => ' '.repeat(end.length));
  const nodes: SyntaxNode[] = [];
  const gather = (node: SyntaxNode): void =>
    node.type === 'Word' || node.type === 'Assignment' ? void nodes.push(node) : forEachChild(node, gather);
  // No shell reads the operators in such a string.
  gather(parse(line.replace(/[<>;|&]/g, '_')));
  const words = wordsOf(nodes, source, emptied);
  return source === written ? words : words.map(({ value }) => ({ value, removal: "It is in a variable's default." }));
}
