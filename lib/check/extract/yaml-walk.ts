import { isAlias, isMap, isNode, isScalar, isSeq, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';
import { LIMITS } from '../limits';
import type { Entry } from './model';
import type { Collector } from './collector';
import { entriesOf, entryAt, isNameList } from './entries';
import { rewritten, type Excerpt } from './excerpt';
import { ARGV_KEYS, inside, remember, rememberItem, type Place } from './place';
import { holdsVariable } from './templates';
import { isYamlBoolean, looksLikeSetting, readPairs } from './values';
import { GATES_KEY, MENTION, otherFlagIn } from './vocabulary';
import { excerptOf, readArgument, textOf } from './yaml-scalars';
import { tooDeep, type Tree } from './yaml-parse';

interface Member {
  key: string;
  keyNode: Scalar;
  value: unknown;
}

const named = (members: Member[], key: RegExp): Member | undefined =>
  members.findLast((member) => key.test(member.key));

/** Finds settings in a parsed document by their shape, whatever its kind. */
export class YamlWalk {
  private depth = 0;

  constructor(
    private readonly source: Excerpt,
    private readonly tree: Tree,
    private readonly collector: Collector,
    /** Reads a string that may hold a config or a command of its own. */
    private readonly readEmbedded: (excerpt: Excerpt, place: Place) => void,
  ) {}

  visit(node: unknown, place: Place): void {
    if (++this.depth > LIMITS.depth + 1) throw tooDeep();
    if (isMap(node)) this.visitMap(this.membersOf(node), place);
    else if (isSeq(node)) this.visitList(this.itemsOf(node), place);
    else if (isScalar(node) && MENTION.test(textOf(node))) this.readEmbedded(excerptOf(this.source, node), place);
    this.depth--;
  }

  private resolve = (node: unknown): unknown => (isAlias(node) ? this.tree.targets.get(node) : node);
  private itemsOf = (list: YAMLSeq): unknown[] => list.items.map(this.resolve);

  /** Merged keys come first, so that the map's own override them. */
  private membersOf(map: YAMLMap, merges = 0): Member[] {
    if (merges > LIMITS.depth) throw tooDeep();
    const members = map.items.flatMap(({ key, value }) =>
      isScalar(key) ? { key: textOf(key), keyNode: key, value: this.resolve(value) } : [],
    );
    const merged = members
      .filter(({ key }) => key === '<<')
      .flatMap(({ value }) => (isSeq(value) ? this.itemsOf(value) : value));
    if (merged.length === 0) return members;
    const inherited = merged.reverse().flatMap((source) => (isMap(source) ? this.membersOf(source, merges + 1) : []));
    const byKey = new Map([...inherited, ...members].map((member) => [member.key, member]));
    byKey.delete('<<');
    return [...byKey.values()];
  }

  private visitMap(members: Member[], place: Place): void {
    for (const { key, value } of members)
      remember(place, key, isSeq(value) ? this.onlyItem(value, key) : textOf(value));
    const [operation, path] = [textOf(named(members, /^op$/)?.value), textOf(named(members, /^path$/)?.value)];
    const name = textOf(named(members, /^(name|key)$/i)?.value);
    // A pipeline's parameter has a default.
    const value = named(members, GATES_KEY.test(name) ? /^(value|default)$/i : /^value$/i);
    if (operation && path) {
      if (value && /^(add|replace)$/.test(operation)) this.visitPatch(path, value, place);
    } else if (
      value &&
      (MENTION.test(name) || (/^config(-dir)?$/.test(name) && /args$/i.test(place.parent?.key ?? '')))
    ) {
      // The items of a list of named arguments reach one process, unless each names its own.
      this.visitMember({ ...value, key: name }, named(members, /^component$/i) ? place : (place.parent ?? place));
    } else if (value && name) this.visit(value.value, inside(place, name));
    else for (const member of members) this.visitMember(member, place);
  }

  private onlyItem = (list: YAMLSeq, key: string): string =>
    key === 'components' && list.items.length === 1 ? textOf(list.items[0]) : '';

  /** A JSON patch's path stands for the keys that it names. */
  private visitPatch(path: string, member: Member, place: Place): void {
    const keys = path
      .split('/')
      .filter((key) => !/^(\d*|-)$/.test(key))
      .slice(-LIMITS.depth);
    const gate = GATES_KEY.test(keys.at(-2) ?? '') ? keys.pop() : undefined;
    const key = keys.pop() ?? '';
    const owner = keys.reduce<Place>((parent, name) => inside(parent, name), place);
    if (gate) this.collector.add(owner, key, { entries: this.mapEntry({ ...member, key: gate }) });
    else if (ARGV_KEYS.test(key) && isScalar(member.value)) this.visitList([member.value], inside(owner, key));
    else this.visitMember({ ...member, key }, owner);
  }

  private visitMember({ key, value }: Member, place: Place): void {
    // Field ownership records and schemas name the key without setting anything.
    if (key.startsWith('f:') || key === 'openAPIV3Schema') return;
    // What a task looks for is not being set.
    if (/^(regexp?|search_string|insert(after|before)|(failed_|changed_)?when|that)$/.test(key)) return;
    // An extension key only holds an anchor, which is read where it is used.
    if (/^(x-|\.)/.test(key) && isNode(value) && value.anchor) return;
    const text = textOf(value);
    if (otherFlagIn(key) && !MENTION.test(text)) this.readOtherFlag(key, value, place);
    if (isScalar(value) && ARGV_KEYS.test(key)) rememberItem(inside(place, key), text);
    if ((GATES_KEY.test(key) || key === 'customNoUpgrade') && this.readGates(key, value, place)) return;
    this.visit(value, inside(place, key));
  }

  /** A list of the gates that are `enabled` or `disabled`, as OpenShift has. */
  private listedNames({ key, value }: Member): Entry[] {
    const names = isSeq(value) && /^(en|dis)abled?$/.test(key) ? this.itemsOf(value).filter(isScalar) : [];
    return names.map((name) => entryAt(excerptOf(this.source, name), 0, textOf(name), String(key.startsWith('en'))));
  }

  /** kind and kOps give the API groups as a map, and kubespray as a list. */
  private readOtherFlag(key: string, value: unknown, place: Place): void {
    if (isMap(value) && MENTION.test(key)) {
      for (const { key: group, keyNode, value: on } of this.membersOf(value))
        this.collector.addFlag(place, key, rewritten(excerptOf(this.source, keyNode), `${group}=${textOf(on)}`));
    } else {
      for (const item of isSeq(value) ? this.itemsOf(value) : [value])
        if (isScalar(item)) this.collector.addFlag(place, key, excerptOf(this.source, item));
    }
  }

  /** False where the value is not a set of gates, despite its key. */
  private readGates(key: string, value: unknown, place: Place): boolean {
    let entries: Entry[] = [];
    if (isScalar(value)) {
      const text = textOf(value);
      const isFlag = /^-*feature-gates$/.test(key) || text.includes('=') || holdsVariable(text) || isNameList(text);
      if (/^\{\s*"/.test(text)) entries = readPairs(excerptOf(this.source, value)).entries;
      else if (isFlag && (!MENTION.test(text) || holdsVariable(text.slice(0, 1))))
        entries = entriesOf(excerptOf(this.source, value));
    } else if (isMap(value)) {
      const members = this.membersOf(value);
      // An input of a workflow, or a parameter of a template.
      const fallback = named(members, /^default$/i);
      if (fallback && this.readGates(key, fallback.value, place)) return true;
      entries = members.flatMap((member) => [...this.mapEntry(member), ...this.listedNames(member)]);
    } else if (isSeq(value)) {
      entries = this.itemsOf(value).flatMap((item) => {
        if (isMap(item)) return this.listedGate(this.membersOf(item), key, place);
        return isScalar(item) && !textOf(item).startsWith('--') ? entriesOf(excerptOf(this.source, item)) : [];
      });
    }
    this.collector.add(place, key, { entries });
    return entries.length > 0;
  }

  private mapEntry({ key, keyNode, value }: Member): Entry[] {
    const text = textOf(value);
    if ((value && !isScalar(value)) || !looksLikeSetting(key, text)) return [];
    const plain = !isScalar(value) || value.type === 'PLAIN';
    return [
      {
        ...entryAt(excerptOf(this.source, keyNode), 0, key, text),
        type: plain && isYamlBoolean(text) ? 'boolean' : 'other',
      },
    ];
  }

  /** `{name: X, enabled: true}`, perhaps for some components only. */
  private listedGate(members: Member[], key: string, place: Place): Entry[] {
    const name = named(members, /^name$/);
    if (!name) return members.flatMap((member) => this.mapEntry(member));
    const value = named(members, /^(enabled?|value)$/)?.value;
    const entries = isScalar(name.value) ? this.mapEntry({ key: textOf(name.value), keyNode: name.value, value }) : [];
    const components = named(members, /^components$/)?.value;
    if (!isSeq(components) || components.items.length === 0) return entries;
    for (const component of this.itemsOf(components))
      this.collector.add(place, `${textOf(component)} ${key}`, { entries });
    return [];
  }

  private visitList(items: unknown[], list: Place): void {
    const program = textOf(items[0]);
    const runs =
      !ARGV_KEYS.test(list.key) && /^(\/[\w./-]+|kube[\w-]+)$/.test(program) && textOf(items[1]).startsWith('-');
    const place = runs ? inside(list, program, 'program') : list;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (!isScalar(item)) this.visit(item, inside(place, ''));
      else if (readArgument(this.source, items, index, place, this.collector)) continue;
      else {
        rememberItem(place, textOf(item));
        this.visit(item, place);
      }
    }
  }
}
