import { isAlias, isCollection, isNode, isScalar, visit } from 'yaml';
import { documentsOf } from '@/lib/check/extract';
import { cleaned } from '@/lib/check/extract/clean';
import { part, wholeFile, type Excerpt } from '@/lib/check/extract/excerpt';
import { isTemplate } from '@/lib/check/extract/templates';
import { parseTree, type Tree } from '@/lib/check/extract/yaml-parse';
import { LIMITS } from '@/lib/check/limits';
import type { NotJudged } from './model';
import { Part } from './part';

/** Why an object gets no answer. */
export class Unjudged {
  constructor(
    readonly cause: NotJudged['cause'],
    readonly reason: string,
  ) {}
}

export const UNRENDERED = new Unjudged('template', 'It is a template. Render it first, as `helm template` does.');

/** An object, or what stands in the place of one. */
export type Manifest = Pick<Excerpt, 'lineAt'> &
  ({ object: Part; apiVersion: string; kind: string } | { offset: number; unjudged: Unjudged; value?: Part });

type ItemType = Partial<Record<'apiVersion' | 'kind', string>>;

const CONTENT = /^[ \t]*[^\s#%]/m;
const HELM_EXPRESSION = /\{\{-?\s*(?:\$?\.(?:Values|Release|Chart)\b|(?:include|template|tpl|toYaml|required)\s)/;

/** A rendered manifest may hold other programs' templates in its strings, so braces alone prove nothing. */
function isUnrendered({ root }: Tree): boolean {
  let found = false;
  visit(isNode(root) ? root : null, (role, node) => {
    // `{{ x }}` parses as a map whose key is a map.
    found =
      (role === 'key' && (isCollection(node) || String(node).startsWith('{{'))) ||
      (isScalar(node) && !String(node.value).includes('\n') && HELM_EXPRESSION.test(String(node.value)));
    return found ? visit.BREAK : undefined;
  });
  return found;
}

function hasLooseAlias({ root, targets }: Tree): boolean {
  let found = false;
  visit(isNode(root) ? root : null, (_, node) => void (found ||= isAlias(node) && !targets.has(node)));
  return found;
}

/** A typed list, as the API returns it, leaves its items' type out. */
function* objectsIn(value: Part, lineAt: Excerpt['lineAt'], inherited: ItemType): Generator<Manifest> {
  if (value.isNull) return;
  const apiVersion = value.get('apiVersion')?.text ?? inherited.apiVersion;
  const kind = value.get('kind')?.text ?? inherited.kind;
  const items = value.shape === 'list' ? value : kind?.endsWith('List') ? value.get('items') : undefined;
  if (items) {
    const itemType = kind && kind !== 'List' ? { apiVersion, kind: kind.replace(/List$/, '') } : inherited;
    for (const item of items.items) yield* objectsIn(item, lineAt, itemType);
  } else if (apiVersion && kind) yield { lineAt, object: value, apiVersion, kind };
  else {
    const reason = `It has no ${kind ? 'apiVersion' : 'kind'}, so it is not a Kubernetes object.`;
    yield { lineAt, offset: value.offset, value, unjudged: new Unjudged('not-an-object', reason) };
  }
}

function* readDocument(source: Excerpt, inherited: ItemType = {}): Generator<Manifest> {
  const { text, lineAt } = source;
  const offset = text.search(CONTENT);
  if (offset < 0) return;
  const tree = parseTree(text);
  if (isTemplate(text) && text.length <= LIMITS.documentLength && (!('root' in tree) || isUnrendered(tree))) {
    return yield { lineAt, offset, unjudged: UNRENDERED };
  }
  if (!('root' in tree)) {
    return yield {
      lineAt,
      offset: Math.max(offset, tree.offset),
      unjudged: new Unjudged('unparsed', `${tree.cause}.`),
    };
  }
  if (/[\s[,]\*\w/.test(text) && hasLooseAlias(tree)) {
    return yield { lineAt, offset, unjudged: new Unjudged('unparsed', 'It has an alias with no anchor.') };
  }
  yield* objectsIn(Part.of(tree), lineAt, inherited);
}

function* cutAt(source: Excerpt, starts: RegExp): Generator<Excerpt> {
  let start = 0;
  for (const { index } of source.text.matchAll(starts)) {
    yield part(source, start, index);
    start = index;
  }
  yield part(source, start);
}

// The items of a list as kubectl and jq print it: each starts a line at the same depth.
const LIST_ITEMS = [
  /^items:\n(?<items>(?<start> *- )[^]*?)(?=^[a-z]|(?![^]))/dm,
  /^(?<indent> {2,4})"items": \[\n(?<items>(?<start> +\{)[^]*?)^\k<indent>\]/dm,
];

/** A list too long to parse is read item by item, if what surrounds its items says that it is one. */
function* readLongList(source: Excerpt): Generator<Manifest> {
  const match = LIST_ITEMS.map((layout) => layout.exec(source.text)).find(Boolean);
  const [from, to] = match?.indices?.groups?.items ?? [0, 0];
  const around = parseTree(source.text.slice(0, from) + source.text.slice(to));
  const [apiVersion, kind] = ['apiVersion', 'kind'].map((key) => 'root' in around && Part.of(around).get(key)?.text);
  if (!match || !apiVersion || !kind || !kind.endsWith('List')) return yield* readDocument(source);

  const itemType = kind === 'List' ? {} : { apiVersion, kind: kind.replace(/List$/, '') };
  for (const item of cutAt(part(source, from, to), new RegExp(`^${match.groups!.start}`, 'gm'))) {
    yield* readDocument({ ...item, text: item.text.replace(/(?<=\}),\n$/, '') }, itemType);
  }
}

/** The objects of a file, one at a time, so that only one document is in memory. */
export function* manifestsIn(text: string): Generator<Manifest> {
  // Text that was copied from a page or a chat may come with its code fences.
  const unfenced = cleaned(text).text.replace(/^```\w*[ \t]*$/gm, '---');
  for (const document of documentsOf(wholeFile(unfenced))) {
    // JSON objects may follow one another with nothing between, as jq prints them.
    const values = /^\s*\{\s*"/.test(document.text) ? cutAt(document, /(?<=\}\n)\n*(?=\{)/g) : [document];
    for (const value of values) {
      yield* value.text.length > LIMITS.documentLength ? readLongList(value) : readDocument(value);
    }
  }
}
