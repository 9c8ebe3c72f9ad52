import { isAlias, isMap, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import type { Tree } from '@/lib/check/extract/yaml-parse';
import { InputError, LIMITS } from '@/lib/check/limits';

/** One document, and how many more parts its aliases may be written out to. */
interface Source {
  targets: Tree['targets'];
  partsLeft: number;
}

// kubectl reads YAML 1.1, in which these are booleans.
const PLAIN_WORDS: [RegExp, string | null][] = [
  [/^(?:~|null|)$/i, null],
  [/^(?:false|no|off)$/i, 'false'],
  [/^(?:true|yes|on)$/i, 'true'],
];

/** A value at one place in an object, with aliases and merge keys written out as they are reached. */
export class Part {
  readonly #node: unknown;
  #children: Map<string | number, Part> | undefined;

  private constructor(
    private readonly source: Source,
    node: unknown,
    readonly parent: Part | null,
    readonly key: string | number,
    readonly offset: number,
  ) {
    if (--source.partsLeft < 0) throw new InputError('its aliases expand to too many parts.');
    this.#node = this.#resolved(node);
  }

  static of({ root, targets }: Tree): Part {
    return new Part({ targets, partsLeft: LIMITS.documentTokens }, root, null, '', (root as Node)?.range?.[0] ?? 0);
  }

  #resolved(node: unknown): unknown {
    return isAlias(node) ? this.source.targets.get(node) : node;
  }

  get shape(): 'map' | 'list' | 'scalar' {
    return isMap(this.#node) ? 'map' : isSeq(this.#node) ? 'list' : 'scalar';
  }

  /** Null for a null, a map or a list. */
  get text(): string | null {
    if (!isScalar(this.#node)) return null;
    const text = String(this.#node.value ?? '');
    const word = this.#node.type === 'PLAIN' && text.length <= 5 && PLAIN_WORDS.find(([words]) => words.test(text));
    return word ? word[1] : text;
  }

  get isNull(): boolean {
    return this.shape === 'scalar' && this.text === null;
  }

  get children(): Map<string | number, Part> {
    if (this.#children) return this.#children;
    this.#children = new Map();
    if (isMap(this.#node)) this.#addEntries(this.#node);
    if (isSeq(this.#node)) this.#node.items.forEach((item, index) => this.#add(index, item, item));
    return this.#children;
  }

  #add(key: string | number, value: unknown, at: unknown): void {
    this.#children!.set(key, new Part(this.source, value, this, key, (at as Node | null)?.range?.[0] ?? this.offset));
  }

  /** A map's own keys win over merged ones, and of several merged maps the first. */
  #addEntries({ items }: YAMLMap): void {
    const entries = items.map((pair) => ({ ...pair, name: String(this.#resolved(pair.key)) }));
    for (const { value } of entries.filter(({ name }) => name === '<<')) {
      const merged = this.#resolved(value);
      const maps = (isSeq(merged) ? merged.items : [merged]).map((one) => this.#resolved(one)).filter(isMap);
      for (const map of maps.toReversed()) this.#addEntries(map);
    }
    for (const { name, key, value } of entries) if (name !== '<<') this.#add(name, value, key);
  }

  get(key: string): Part | undefined {
    return this.children.get(key);
  }

  /** Everything at a path that names no list indexes. */
  select(keys: string[]): Part[] {
    let parts: Part[] = [this];
    for (const key of keys) {
      parts = parts.flatMap((part) => part.items).flatMap((item) => item.get(key) ?? []);
      if (parts.length === 0) break;
    }
    return parts;
  }

  /** A list's items, or else itself. */
  get items(): Part[] {
    return this.shape === 'list' ? [...this.children.values()] : [this];
  }

  /** `spec.containers[0].env` */
  pathFrom(top: Part): string {
    const above = !this.parent || this.parent === top ? '' : this.parent.pathFrom(top);
    return typeof this.key === 'number' ? `${above}[${this.key}]` : `${above && `${above}.`}${this.key}`;
  }
}
