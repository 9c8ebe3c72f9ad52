import { InputError, LIMITS } from './limits';
import { childrenOf, type Node } from './tree';

// kubectl reads YAML 1.1, in which these are booleans.
const PLAIN_WORDS: [RegExp, string | null][] = [
  [/^(?:~|null|)$/i, null],
  [/^(?:false|no|off)$/i, 'false'],
  [/^(?:true|yes|on)$/i, 'true'],
];

/** A value at one place in an object, with aliases written out as they are reached. */
export class Part {
  #children: Map<string | number, Part> | undefined;

  private constructor(
    private readonly node: Node,
    private readonly budget: { parts: number },
    readonly parent: Part | null,
    readonly key: string | number,
    /** In the file. */
    readonly offset: number,
  ) {
    if (node.shared && --budget.parts < 0) throw new InputError('its aliases expand to too many parts.');
  }

  static of(root: Node): Part {
    return new Part(root, { parts: LIMITS.documentTokens / 10 }, null, '', root.range.start);
  }

  get shape(): Node['shape'] {
    return this.node.shape;
  }

  /** Null for a null, a map or a list. */
  get text(): string | null {
    if (this.node.shape !== 'scalar') return null;
    const { text } = this.node.value;
    const word = this.node.plain && text.length <= 5 && PLAIN_WORDS.find(([words]) => words.test(text));
    return word ? word[1] : text;
  }

  get isNull(): boolean {
    return this.shape === 'scalar' && this.text === null;
  }

  /** Of two like keys, the last counts. */
  get children(): Map<string | number, Part> {
    return (this.#children ??= new Map(
      childrenOf(this.node).map(({ key, node }, index) => {
        const name = key?.text ?? index;
        return [name, new Part(node, this.budget, this, name, (key?.range() ?? node.range).start)];
      }),
    ));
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
