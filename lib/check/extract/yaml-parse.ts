import {
  Composer,
  isAlias,
  isCollection,
  isPair,
  isScalar,
  Lexer,
  Parser,
  type Alias,
  type CST,
  type Node,
} from 'yaml';
import { LIMITS, MEGABYTE, InputError } from '../limits';

export interface Tree {
  root: unknown;
  targets: Map<Alias, Node>;
}

export const tooDeep = (): InputError => new InputError(`it is nested more than ${LIMITS.depth} levels deep.`);

export class Unparsed {
  constructor(
    readonly offset: number,
    readonly cause: string,
  ) {}
}

const malformed = (offset: number) => new Unparsed(offset, 'This does not parse as YAML or JSON');
const OVERSIZE = new Unparsed(0, `This document is over ${LIMITS.documentLength / MEGABYTE} MB`);
const TOO_DENSE = new Unparsed(0, 'This document has too many parts to parse');

const DEEP = new RegExp(String.raw`(?:[[{]\s{0,9}(?:"?\w{1,20}"?: ?)?|- ){${LIMITS.depth}}|^ {${LIMITS.depth}}`, 'm');

/** Whether a document that never mentions gates must still be parsed, to hold it to the limits. */
export const mayPassLimits = (text: string): boolean =>
  text.length > LIMITS.depth && ((/&\w/.test(text) && text.split(/[\s,[]\*\w/, 10).length === 10) || DEEP.test(text));

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.documentTokens) throw TOO_DENSE;
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw malformed(token.offset);
      yield token;
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.depth + 2) throw tooDeep();
  }
  yield* parser.end();
}

/** Finds each alias's target, and measures the document as if they were written out, without doing so. */
function resolveAliases(root: unknown, length: number): Tree['targets'] {
  const targets: Tree['targets'] = new Map();
  const anchors = new Map<string, Node>();
  const sizes = new Map<Node, number>();

  function measure(node: unknown): number {
    if (isPair(node)) return measure(node.key) + measure(node.value);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) targets.set(node, target);
      // A target that is not measured yet holds its own alias.
      return target ? (sizes.get(target) ?? Infinity) : 1;
    }
    if (!isScalar(node) && !isCollection(node)) return 0;
    if (node.anchor) anchors.set(node.anchor, node);
    const size =
      1 +
      (isScalar(node) ? String(node.value).length : node.items.reduce<number>((sum, item) => sum + measure(item), 0));
    if (node.anchor) sizes.set(node, size);
    return size;
  }

  if (measure(root) > Math.min(length * LIMITS.aliasGrowth, 4 * LIMITS.documentLength)) {
    throw new InputError('it is a YAML alias bomb: its aliases expand to many times its size.');
  }
  return targets;
}

/** One document of YAML or JSON, with every scalar as written; or why it was not parsed. */
export function parseTree(text: string): Tree | Unparsed {
  if (text.length > LIMITS.documentLength) return OVERSIZE;
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  // The library keeps an error for every fault. With their stack traces, a large broken file would take gigabytes.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [document, another] = composer.compose(tokensOf(text), true, text.length);
    const fault = document?.errors[0]?.pos[0] ?? another?.range[0];
    if (fault !== undefined) return malformed(fault);
    return { root: document?.contents, targets: resolveAliases(document?.contents, text.length) };
  } catch (error) {
    if (error instanceof Unparsed) return error;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
