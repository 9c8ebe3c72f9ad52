import type { Excerpt } from './excerpt';
import type { Range, Sequence, Slot } from './model';

export type Removal = Slot[] | string;

interface Placed {
  range: Range;
  /** An alias repeats it elsewhere. */
  shared?: boolean;
}

export interface Scalar extends Placed {
  shape: 'scalar';
  value: Excerpt;
  /** Unquoted, so that it may be a boolean or a null. */
  plain: boolean;
  /** A YAML block, which takes in whatever is indented under it. */
  block?: boolean;
  /** Tagged `!!binary`, so its text is base64. */
  binary?: boolean;
}

/** A member of a map, or an item of a list. */
export interface Child {
  key?: Excerpt;
  node: Node;
  removal: Removal;
}

export interface Collection extends Placed {
  shape: 'map' | 'list';
  /** Merged keys come first, and repeated keys are all kept. */
  children: Child[];
  sequence?: Sequence;
}

/** What YAML, JSON and an outline are all read into. */
export type Node = Scalar | Collection;

/** Kubernetes reads YAML 1.1, which has more booleans than 1.2. A null decodes as false. */
const YAML_TRUE = /^(true|True|TRUE|y|Y|yes|Yes|YES|on|On|ON)$/;
const YAML_FALSE = /^(false|False|FALSE|n|N|no|No|NO|off|Off|OFF|~|null|Null|NULL|)$/;

export const isYamlTrue = (text: string): boolean => YAML_TRUE.test(text);
export const isYamlBoolean = (text: string): boolean => YAML_TRUE.test(text) || YAML_FALSE.test(text);

export const scalarOf = (value: Excerpt, plain = true): Scalar => ({
  shape: 'scalar',
  value,
  plain,
  range: value.range(),
});

export const textOf = (node: Node | undefined): string => (node?.shape === 'scalar' ? node.value.text : '');
export const childrenOf = (node: Node | undefined): Child[] => (node && node.shape !== 'scalar' ? node.children : []);
export const keyOf = ({ key }: Child): string => key?.text ?? '';

export const memberOf = (node: Node | undefined, key: RegExp): Child | undefined =>
  node?.shape === 'map' ? node.children.findLast((child) => key.test(keyOf(child))) : undefined;

export const fieldOf = (node: Node | undefined, key: RegExp): string => textOf(memberOf(node, key)?.node);

/** The maps and lists that a path such as `a/0/b` or `a.b` stands for, around a value. */
export const nestedIn = (path: Excerpt[], node: Node, removal: string): Node =>
  path.reduceRight<Node>((inner, key) => {
    const isIndex = /^(\d+|-)$/.test(key.text);
    const children = [{ key: isIndex ? undefined : key, node: inner, removal }];
    return { shape: isIndex ? 'list' : 'map', children, range: node.range };
  }, node);
