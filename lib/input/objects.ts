import { cleaned } from './clean';
import { linesOf, type Excerpt } from './excerpt';
import { LIMITS } from './limits';
import { Part } from './part';
import { isTemplate } from './templates';
import { fieldOf, keyOf, type Node } from './tree';
import { documentsOf, longList, objectsRunTogether, parseDocument, Unparsed, UNSEPARATED } from './yaml';

/** Why an object gets no answer. */
export class Unjudged {
  constructor(
    readonly cause: 'template' | 'unparsed' | 'malformed' | 'not-an-object' | 'custom-resource' | 'unknown-kind',
    readonly reason: string,
  ) {}
}

export const UNRENDERED = new Unjudged('template', 'It is a template. Render it first, as `helm template` does.');

type Found = { object: Part; apiVersion: string; kind: string } | { offset: number; unjudged: Unjudged; value?: Part };

/** An object, or what stands in the place of one. */
export type Manifest = Found & { lineAt(offset: number): number };

type ItemType = Partial<Record<'apiVersion' | 'kind', string>>;

const HELM_EXPRESSION = /\{\{-?\s*(?:\$?\.(?:Values|Release|Chart)\b|(?:include|template|tpl|toYaml|required)\s)/;
const BUILT_IN = /^(?:[a-z]+\/|[\w.]+\.k8s\.io\/)?v\d\w*$/;
/** Where a built-in object carries text for another program, which may have templates of its own. */
const FREE_TEXT = /^(?:data|stringData|annotations)$/;

/** `{{ x }}` parses as a map whose key is a map. In a string, only Helm's own words tell, and only in a built-in object. */
function isUnrendered(node: Node, inStrings: boolean): boolean {
  if (node.shape === 'scalar')
    return inStrings && !node.value.text.includes('\n') && HELM_EXPRESSION.test(node.value.text);
  const apiVersion = fieldOf(node, /^apiVersion$/);
  return node.children.some((child) => {
    const key = keyOf(child);
    const counts = (!apiVersion || BUILT_IN.test(apiVersion) || key === 'metadata') && !FREE_TEXT.test(key);
    return (node.shape === 'map' && /^$|^\{\{/.test(key)) || isUnrendered(child.node, inStrings && counts);
  });
}

/** A typed list, as the API returns it, leaves its items' type out. */
function* objectsIn(value: Part, inherited: ItemType): Generator<Found> {
  if (value.isNull) return;
  const apiVersion = value.get('apiVersion')?.text ?? inherited.apiVersion;
  const kind = value.get('kind')?.text ?? inherited.kind;
  const items = value.shape === 'list' ? value : kind?.endsWith('List') ? value.get('items') : undefined;
  const without = (cause: Unjudged['cause'], reason: string) => ({
    offset: value.offset,
    ...(cause === 'not-an-object' && { value }),
    unjudged: new Unjudged(cause, reason),
  });
  if (items) {
    const itemType = kind && kind !== 'List' ? { apiVersion, kind: kind.replace(/List$/, '') } : inherited;
    for (const item of items.items) yield* objectsIn(item, itemType);
  } else if (kind === 'Status' && apiVersion === 'v1') {
    yield without('unparsed', "It is an API server's answer to a request that failed, and no manifest.");
  } else if (apiVersion && kind) {
    // SOPS takes its own block off as it decrypts.
    if (value.get('sops')?.get('mac')) value.children.delete('sops');
    yield { object: value, apiVersion, kind };
  } else yield without('not-an-object', `It has no ${kind ? 'apiVersion' : 'kind'}, so it is not a Kubernetes object.`);
}

function* readDocument(source: Excerpt, inherited: ItemType = {}): Generator<Found> {
  const { text } = source;
  const start = text.search(/^[ \t]*[^\s#%]/m);
  if (start < 0) return;
  const list = longList(source);
  if (list) {
    const around = parseDocument(list.around);
    const [apiVersion, kind] = [/^apiVersion$/, /^kind$/].map((key) => !('cause' in around) && fieldOf(around, key));
    if (apiVersion && kind && kind.endsWith('List')) {
      const itemType = kind === 'List' ? {} : { apiVersion, kind: kind.replace(/List$/, '') };
      for (const item of list.items) yield* readDocument(item, itemType);
      return;
    }
  }
  const root = parseDocument(source);
  const at = (index: number) => source.range(Math.max(start, index)).start;
  if (
    isTemplate(text) &&
    text.length <= LIMITS.documentLength &&
    (root instanceof Unparsed || isUnrendered(root, true))
  )
    return yield { offset: at(0), unjudged: UNRENDERED };
  if (root instanceof Unparsed)
    return yield { offset: at(root.index), unjudged: new Unjudged('unparsed', `${root.cause}.`) };
  const objects = objectsRunTogether(root);
  if (objects) yield { offset: objects[1]!.range.start, unjudged: new Unjudged('unparsed', UNSEPARATED) };
  for (const object of objects ?? [root]) yield* objectsIn(Part.of(object), inherited);
}

/** The objects of a file, one at a time, so that only one document is in memory. */
export function* manifestsIn(text: string): Generator<Manifest> {
  const lineAt = linesOf(text);
  for (const document of documentsOf(cleaned(text)))
    for (const found of readDocument(document)) yield { ...found, lineAt };
}
