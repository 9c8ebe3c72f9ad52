import { Composer, isAlias, isMap, isPair, isScalar, Lexer, Parser, type CST, type ParsedNode } from 'yaml';
import type { Excerpt } from './excerpt';
import { isJson, jsonTree, unescaped } from './json';
import { InputError, LIMITS, MEGABYTE, tooDeep } from './limits';
import type { Sequence } from './model';
import { maskTags, maskVariables, unmask } from './templates';
import { childrenOf, keyOf, scalarOf, type Child, type Collection, type Node, type Scalar } from './tree';

export class Unparsed {
  constructor(
    /** In the document. */
    readonly index: number,
    readonly cause: string,
  ) {}
}

const malformed = (index: number) => new Unparsed(index, 'This does not parse as YAML or JSON');
const FIRST_CONTENT = /^[ \t]*((?!\/\/)[^\s#%].{0,300})/m;
const YAML_START = /^(?:-(?:\s|$)|\{|\[\s*(?:["'{]|\[(?! )|$)|[&!]\S|["']?[\w./-]+["']?[ \t]*:(?:\s|$))/;
const DEEP = new RegExp(String.raw`(?:[[{]\s{0,9}(?:"?\w{1,20}"?: ?)?|- ){${LIMITS.depth}}|^ {${LIMITS.depth}}`, 'm');

export const looksLikeYaml = (text: string): boolean => YAML_START.test(FIRST_CONTENT.exec(maskTags(text))?.[1] ?? '');

/** Whether a document that holds no setting must still be parsed, to hold it to the limits. */
export const mayPassLimits = (text: string): boolean =>
  text.length > LIMITS.depth && ((/&\w/.test(text) && text.split(/[\s,[]\*\w/, 10).length === 10) || DEEP.test(text));

/** Text that was copied from a page comes with its code fences, and jq prints objects with nothing between them. */
export function* documentsOf(source: Excerpt): Generator<Excerpt> {
  for (const document of source.split(/^(?:---|\.\.\.)(?!\S)|^```\w*[ \t]*$/gm)) {
    if (/^\s*\{\s*"/.test(document.text)) yield* document.split(/(?<=\})\n+(?=\{)/g);
    else yield document;
  }
}

/** A list too long to parse whole: the text around its items, and each item as a list of one. */
export function longList(source: Excerpt): { around: Excerpt; items: Iterable<Excerpt> } | null {
  if (source.text.length <= LIMITS.documentLength) return null;
  const match = /^items:\n(?<items>(?<start> *- )[^]*?)(?=^[a-z]|(?![^]))/dm.exec(source.text);
  if (!match) return null;
  const [from, to] = match.indices!.groups!.items!;
  return {
    around: source.standingFor(source.text.slice(0, from) + source.text.slice(to)),
    items: source.slice(from, to).split(new RegExp(`^(?=${match.groups!.start})`, 'gm')),
  };
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > LIMITS.documentTokens) throw new Unparsed(0, 'This document has too many parts to parse');
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw malformed(token.offset);
      yield token;
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.depth + 2) throw tooDeep();
  }
  yield* parser.end();
}

/** An alias becomes the node of its anchor, so nothing is written out. */
function treeOf(root: ParsedNode | null, source: Excerpt, parsed: string): Node {
  const anchors = new Map<string, { node: Node; size: number } | null>();
  const mostSize = Math.min(parsed.length * LIMITS.aliasGrowth, 4 * LIMITS.documentLength);
  let size = 0;
  /** Where the last node ended, less the comments and line breaks after it. */
  let end = 0;

  function scalar(node: Extract<ParsedNode, { value: unknown }>): Scalar {
    const { range, type, value, tag } = node;
    const [from, to] = range;
    const binary = tag === 'tag:yaml.org,2002:binary';
    const text = unmask(String((binary ? node.source : value) ?? ''));
    const block = type?.startsWith('BLOCK');
    const quote = Number(type?.startsWith('QUOTE'));
    end = from + parsed.slice(from, to).trimEnd().length;
    size += text.length;
    const inside = source.slice(block ? parsed.indexOf('\n', from) + 1 : from + quote, to - quote);
    const decoded = type === 'QUOTE_DOUBLE' ? unescaped(inside, text) : inside.decodedAs(block ? text.trimEnd() : text);
    return { shape: 'scalar', value: decoded, plain: type === 'PLAIN', block, binary, range: source.range(from, end) };
  }

  function collection(node: Extract<ParsedNode, { items: unknown }>, opening: number): Collection {
    const isFlow = Boolean(node.flow);
    const lead = /^[ \t]*:(?: +&[\w-]+)?/.exec(parsed.slice(opening, node.range[0]))?.[0];
    const at = lead ? source.range(opening, opening + lead.length).end : -1;
    const empty = { start: at, end: at, text: isMap(node) ? ' {}' : ' []' };
    const emptied = isFlow ? [] : lead ? empty : 'It is all that its list or map holds.';
    const sequence: Sequence = { separator: isFlow ? 'comma' : 'line', items: [], emptied };
    const tokens = node.srcToken?.type === 'block-seq' ? node.srcToken.items : [];
    const children = node.items.map((item, index): Child => {
      const [first, value] = (isPair(item) ? [item.key, item.value] : [item, item]) as (ParsedNode | null)[];
      const dash = tokens[index]?.start.find(({ type }) => type === 'seq-item-ind');
      const key = isPair(item) ? convert(first!) : undefined;
      const child = convert(value!, key ? end : undefined);
      sequence.items.push(source.range(dash?.offset ?? first?.range[0] ?? end, end));
      const name = key && (key.shape === 'scalar' ? key.value : source.slice(end, end));
      return { key: name, node: child, removal: [{ sequence, index }] };
    });
    if (isFlow) end = node.range[1];
    const range = source.range(node.range[0], end);
    return { shape: isMap(node) ? 'map' : 'list', children: withMerged(children), sequence, range };
  }

  function convert(node: ParsedNode | null, opening = parsed.length): Node {
    if (!node) return scalarOf(source.slice(end, end));
    const before = size++;
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target === undefined) throw new Unparsed(node.range[0], 'This has an alias with no anchor');
      // An anchor that is still open holds its own alias.
      size += target?.size ?? Infinity;
      if (size > mostSize) throw new InputError('it is a YAML alias bomb: its aliases expand to many times its size.');
      end = node.range[1];
      return Object.assign(target!.node, { shared: true });
    }
    if (node.anchor) anchors.set(node.anchor, null);
    const converted = isScalar(node) ? scalar(node) : collection(node, opening);
    if (node.anchor) anchors.set(node.anchor, { node: converted, size: size - before });
    return converted;
  }

  return convert(root);
}

export const SHARED = 'An anchor shares it with another key.';

/** A map's own keys win over merged ones, and of several merged maps the first. */
function withMerged(children: Child[]): Child[] {
  const merges = children.filter((child) => keyOf(child) === '<<');
  if (merges.length === 0) return children;
  const own = children.filter((child) => keyOf(child) !== '<<');
  const taken = new Set(own.map(keyOf));
  const inherited = merges
    .flatMap(({ node }) => (node.shape === 'list' ? node.children.map((item) => item.node) : node))
    .flatMap(childrenOf)
    .filter((child) => !taken.has(keyOf(child)) && taken.add(keyOf(child)));
  return [...inherited.map(({ key, node }) => ({ key, node: { ...node, shared: true }, removal: SHARED })), ...own];
}

/** One document of YAML or JSON, with every scalar as written; or why it was not parsed. */
export function parseDocument(written: Excerpt, { asTemplate = false } = {}): Node | Unparsed {
  if (isJson(written.text)) return jsonTree(written);
  if (written.text.length > LIMITS.documentLength)
    return new Unparsed(0, `This document is over ${LIMITS.documentLength / MEGABYTE} MB`);
  const source = written.replace(/^[ \t]*\t/gm, ([indent]) => indent.replaceAll('\t', '  '));
  // Comment lines of JSON become YAML's.
  const text = (asTemplate ? maskVariables(maskTags(source.text)) : source.text).replace(/^( *)\/\//gm, '$1##');
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });
  // The library keeps an error for every fault. With their stack traces, a large broken file would take gigabytes.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [document, another] = composer.compose(tokensOf(text), true, text.length);
    const fault = document?.errors[0]?.pos[0] ?? another?.range[0];
    return fault === undefined ? treeOf(document!.contents, source, text) : malformed(fault);
  } catch (error) {
    if (error instanceof Unparsed) return error;
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export const UNSEPARATED =
  'A second document begins here with no --- before it, so its keys replace those of the first.';

/** The objects of a document that lacks the `---` between them. Each begins with the key that the first does. */
export function objectsRunTogether(root: Node): Collection[] | null {
  const keys = childrenOf(root).map(keyOf);
  const opener = keys.find((key) => key === 'kind' || key === 'apiVersion');
  if (root.shape !== 'map' || keys.indexOf('kind') === keys.lastIndexOf('kind')) return null;
  const starts = keys.flatMap((key, index) => (key === opener && index > keys.indexOf(opener) ? index : []));
  if (starts.length === 0) return null;
  return [0, ...starts].map((start, index) => {
    const children = root.children.slice(start, starts[index]);
    return { shape: 'map', children, range: children[0]!.key!.range() };
  });
}
