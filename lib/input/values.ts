import { groupBy } from 'es-toolkit';
import { readFlags } from './arguments';
import type { Collector, Entry } from './collector';
import { sectionNamed } from './installers';
import { addFlag, entriesOf, listIn, withBareNames } from './lists';
import { pairsIn } from './mentions';
import type { Fault } from './model';
import { GATES_KEY, isNameList, isSlipForGatesKey } from './names';
import { apart, locked, owned, type Scope } from './scope';
import { holdsVariable } from './templates';
import { childrenOf, fieldOf, isYamlBoolean, keyOf, memberOf, textOf, type Child, type Node } from './tree';
import { splitWords, type Word } from './words';
import { SHARED } from './yaml';

const REPEATED = 'Its key is repeated, and deleting the last would bring the first to life.';
const NO_SPACE: Fault = {
  statement: 'Without a space after the colon this is a string, and no key of a map.',
  fix: 'Write a space after the colon.',
};
const NOT_A_MAP: Fault = {
  statement: 'In this config, featureGates is a map.',
  fix: 'Give each gate a line of the form Name: true.',
};

export const within = (scope: Scope, node: Node): Scope => (node.shared ? locked(scope, SHARED) : scope);

export function wordsIn(list: Node, key: string, found: Collector): Word[] {
  if (list.shape !== 'scalar' && list.sequence) found.ties.lists.push({ key, sequence: list.sequence });
  return childrenOf(list).flatMap(({ node, removal }) => {
    if (node.shape !== 'scalar') return [];
    return { value: node.value, removal: node.shared ? SHARED : removal };
  });
}

/** Of two like keys the last counts, unless they stand in a template's branches. Neither can go. */
export function* eachMember(map: Node, scope: Scope, found: Collector): Generator<[Child, Scope]> {
  const byKey = groupBy(childrenOf(map), (child) => `=${keyOf(child)}`);
  for (const child of childrenOf(map)) {
    const like = byKey[`=${keyOf(child)}`]!;
    if (like.length === 1 || !keyOf(child) || scope.mention || scope.template) yield [child, scope];
    else if (child === like.at(-1)) yield [child, locked(scope, REPEATED)];
    else {
      const unused = `The same key on line ${found.lineAt(like.at(-1)!.key!.range().start)} replaces it.`;
      if (scope.component || GATES_KEY.test(keyOf(child)))
        found.notice(child.key!.range().start, `A key is repeated. ${unused}`);
      yield [child, { ...scope, unused }];
    }
  }
}

/** A component's flags as an installer keeps them: a map, a list of names and values, a list of words, or a string. */
export function readFlagsIn({ key, node, removal }: Child, outer: Scope, found: Collector): void {
  const scope = within(outer, node);
  const isExact = /-arg$/.test(key?.text ?? '');
  if (node.shape === 'scalar') {
    const emptied = node.plain ? { ...node.range, text: '""' } : node.block ? removal : [];
    return readFlags(splitWords(node.value, emptied), scope, found, { dashless: isExact });
  }
  if (node.shape === 'list') {
    // Such a list is often joined into a command line, which is then split again.
    const part = (word: Word) =>
      !isExact && /["'\s]/.test(word.value.text) ? splitWords(word.value, word.removal) : word;
    readFlags(wordsIn(node, key?.text ?? '', found).flatMap(part), scope, found, { dashless: true });
  }
  for (const [child, inner] of eachMember(node, scope, found)) {
    const named = memberOf(child.node, /^name$/)?.node;
    const name = child.key ?? (named?.shape === 'scalar' ? named.value : undefined);
    const value = (child.key ? undefined : memberOf(child.node, /^value$/)?.node) ?? child.node;
    if (!name) continue;
    for (const one of value.shape === 'list' ? value.children : [{ node: value, removal: child.removal }]) {
      const flag = { name, value: one.node.shape === 'scalar' ? one.node.value : null, removal: one.removal };
      addFlag(flag, [child.node, value, one.node].reduce(within, inner), found);
    }
  }
}

/** Tells a gate from the other keys that can stand under `featureGates`, such as `type` or `enabled`. */
const looksLikeGate = (name: string, value: string): boolean =>
  /^[A-Z]/.test(name) ||
  holdsVariable(name) ||
  (/^(true|false)$/i.test(value) && !/^(enabled?|default|required)$/.test(name));

function entryOf(flag: string, { key, node, removal }: Child, found: Collector): Entry[] {
  const { kind, value: fixed } = listIn(flag)!;
  const value = textOf(node);
  if (!key || node.shape !== 'scalar' || (kind === 'gate' && !looksLikeGate(key.text, value))) return [];
  const range = { start: key.range().start, end: Math.max(key.range().end, node.shared ? 0 : node.range.end) };
  const type = node.plain && isYamlBoolean(value) ? 'boolean' : 'other';
  return [
    {
      kind,
      name: key.text,
      value: fixed ?? value,
      range,
      removal: node.shared ? SHARED : removal,
      type,
      fault: found.oddCharacterAt(range),
    },
  ];
}

function scalarEntries(flag: string, { key, node, removal }: Child, scope: Scope, found: Collector): Entry[] {
  if (node.shape !== 'scalar') return [];
  const { text } = node.value;
  if (flag !== 'feature-gates') return entriesOf(flag, node.value, removal, scope, found);
  if (/^[A-Z]\w*:(true|false)\b/.test(text) && (!scope.mention || !key))
    return pairsIn(node.value, 0).map((entry) => ({ ...entry, mention: false, fault: NO_SPACE }));
  if (/^\{\s*["'A-Z]/.test(text)) return pairsIn(node.value, 0);
  const isList = text.includes('=') || holdsVariable(text) || isNameList(text) || (!key && /^\w+$/.test(text));
  const holdsFlag = /^--/.test(text) || (GATES_KEY.test(text) && !holdsVariable(text.slice(0, 2)));
  return isList && !holdsFlag ? entriesOf(flag, node.value, node.shared ? SHARED : removal, scope, found) : [];
}

/** `{name: X, enabled: true}`, perhaps for some components only. */
function listedEntries(flag: string, { node, removal }: Child, scope: Scope, found: Collector): Entry[] {
  const name = memberOf(node, /^name$/)?.node;
  if (name?.shape !== 'scalar') return childrenOf(node).flatMap((child) => entryOf(flag, child, found));
  const value = memberOf(node, /^(enabled?|value)$/)?.node;
  const plugins = fieldOf(node, /^disabled$/) === 'true' ? 'disable-admission-plugins' : flag;
  const unset = { ...name, value: name.value.slice(0, 0) };
  const entries = entryOf(plugins, { key: name.value, node: value ?? unset, removal }, found);
  const components = childrenOf(memberOf(node, /^components$/)?.node).map((child) => sectionNamed(textOf(child.node)));
  for (const component of components)
    if (component) found.add(owned(apart(scope, component), component, scope.standing), 'config', entries);
  return components.length > 0 ? [] : entries;
}

/** The value of a flag such as `feature-gates`, written as a map, a list or a string. False where it is none of them. */
export function readListIn(flag: string, child: Child, outer: Scope, found: Collector): boolean {
  const { key, node, removal } = child;
  const scope = within(outer, node);
  // An input of a workflow, or a variable of Terraform's.
  const fallback = memberOf(node, /^default$/i);
  if (fallback)
    return readListIn(flag, { ...fallback, removal: 'It is a default.' }, locked(scope, 'It is a default.'), found);

  let entries = childrenOf(node).flatMap((item) => {
    if (item.key && item.node.shape === 'list' && /^(en|dis)abled?$/.test(item.key.text)) {
      const names = item.node.children.flatMap((name) => scalarEntries(flag, name, scope, found));
      return names.map((entry) => ({ ...entry, value: String(keyOf(item).startsWith('en')) }));
    }
    if (item.key) return entryOf(flag, item, found);
    return (item.node.shape === 'map' ? listedEntries : scalarEntries)(flag, item, within(scope, item.node), found);
  });
  if (node.shape === 'scalar') entries = scalarEntries(flag, child, scope, found);
  else if (node.sequence && flag === 'feature-gates') {
    // A key whose last entry goes can go too, unless a comment would be left hanging.
    const isOptional =
      key?.text === 'featureGates' &&
      typeof removal !== 'string' &&
      !found.hasComment(key.range().start, node.range.end);
    if (isOptional) node.sequence.emptied = removal;
    if (
      node.shape === 'map' &&
      new Set(node.children.map(keyOf)).size < node.children.length &&
      !scope.template &&
      !scope.mention
    )
      found.notice(node.range.start, 'A key is repeated in this map. The last counts, and a strict parser refuses it.');
    found.ties.lists.push({ key: keyOf(child), sequence: node.sequence });
    if (scope.layer !== undefined)
      found.ties.layers.push({ path: `${scope.layer} ${scope.keys.join('.')}`, sequence: node.sequence });
  }

  const isConfig = scope.config && scope.keys.length === scope.config.depth + 1;
  const isMiswritten = isConfig && scope.config!.typed ? key!.text !== 'featureGates' : isSlipForGatesKey(keyOf(child));
  if (isMiswritten && flag === 'feature-gates') {
    const ignored = {
      statement: `The key is ${key!.text}, and only featureGates is read.`,
      fix: 'Write featureGates and check again, since the gate then counts.',
    };
    entries = entries.map((entry) => ({ ...entry, ignored, removal: ignored.statement }));
  } else if (isConfig && scope.config!.typed && node.shape !== 'map' && !scope.mention)
    entries = entries.map((entry) => (entry.fault ? entry : { ...entry, listFault: NOT_A_MAP }));
  // Kubespray's lists go on as they are.
  else if (!/^kube\w*_feature_gates$/.test(keyOf(child))) entries = withBareNames(entries);
  const isTyped = isConfig || (flag === 'feature-gates' && entries[0]?.type);
  found.add(isConfig ? { ...scope, group: scope.config!.group } : scope, isTyped ? 'config' : 'installer', entries);
  return entries.length > 0;
}
