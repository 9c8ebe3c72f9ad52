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
import { LIMITS, Refusal } from '../limits';

export interface Tree {
  root: unknown;
  targets: Map<Alias, Node>;
}

export const tooDeep = (): Refusal => new Refusal(`it is nested more than ${LIMITS.depth} levels deep.`);

/** Whether a document that never mentions gates must still be parsed, to hold it to the limits. */
export const mayPassLimits = (text: string): boolean =>
  (/&\w/.test(text) && text.split(/[\s,[]\*\w/, 10).length === 10) ||
  new RegExp(String.raw`(?:[[{]\s{0,9}(?:"?\w{1,20}"?: ?)?|- ){${LIMITS.depth}}|^ {${LIMITS.depth}}`, 'm').test(text);

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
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
    throw new Refusal('it is a YAML alias bomb: its aliases expand to many times its size.');
  }
  return targets;
}

/** One document of YAML or JSON, with every scalar as written; or the offset of its first error. */
export function parseTree(text: string): Tree | { errorAt: number } {
  const tokens: CST.Token[] = [];
  for (const token of tokensOf(text)) {
    if (token.type === 'error') return { errorAt: token.offset };
    tokens.push(token);
  }
  const [document, another] = new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(
    tokens,
    true,
    text.length,
  );
  const errorAt = document?.errors[0]?.pos[0] ?? another?.range[0];
  if (errorAt !== undefined) return { errorAt };
  return { root: document?.contents, targets: resolveAliases(document?.contents, text.length) };
}
