import type { Excerpt } from './excerpt';
import { LIMITS } from './limits';
import type { Range } from './model';
import type { Scope } from './scope';
import type { Word } from './words';

/** One assignment to a variable of a script, a unit or an env file. */
export interface Definition {
  name: string;
  value: Excerpt;
  /** An array's elements. */
  words?: Word[];
  scope: Scope;
  /** The function or the script in which the variable has this value. */
  reach: Range;
  /** Its name says whose flags it holds, so it is read where it stands, and not where it is used. */
  standsAlone: boolean;
  /** How often a component's command takes it as arguments. */
  passedOn: number;
}

export class Variables {
  private readonly byName = new Map<string, Definition[]>();

  define(definition: Definition): void {
    if (!this.byName.has(definition.name)) this.byName.set(definition.name, []);
    this.byName.get(definition.name)!.push(definition);
  }

  /** The definitions of the variables in a text, and of those that these lead to. */
  behind(use: Excerpt): Definition[] {
    const namesIn = ({ text }: Excerpt) => Array.from(text.matchAll(/\$[{(]?(\w+)/g), ([, name]) => name!);
    const names = new Set(namesIn(use));
    const definitions: Definition[] = [];
    for (const name of names) {
      for (const definition of this.byName.get(name)?.slice(-LIMITS.depth) ?? []) {
        const { start } = use.range();
        if (start < definition.reach.start || start > definition.reach.end || definitions.length > LIMITS.depth)
          continue;
        definitions.push(definition);
        for (const other of namesIn(definition.value)) names.add(other);
      }
    }
    return definitions;
  }
}
