import { once } from 'es-toolkit';
import { LIMITS } from '../limits';
import type { Entry } from '../model';
import { entriesOf } from './entries';
import { part, rewritten, type Excerpt } from './excerpt';
import { maskTemplates } from './templates';
import { readPairs, readWord } from './values';
import { GATES_KEY } from './vocabulary';

const DEFINITION =
  /^[ \t]*(?:(?:export|local|readonly|declare(?: -\w+)?|ENV|ARG) +|Environment="?)?(\w+) ?[+:?]?= ?(?:\(([^()]*)\))?/gm;
const USE = /^\$[{(]?(\w+)(?:\[[*@]\])?[})]?$/;

/**
 * Gives the settings that the same file assigns to the variable which an entry stands for.
 * A variable that is named for gates is left out, since it is read where it is defined.
 */
export function variablesIn(file: Excerpt): (entry: Entry) => Entry[] {
  const definitions = once(() => {
    const source = rewritten(file, file.text.length > LIMITS.documentLength ? '' : maskTemplates(file.text));
    const byName = new Map<string, Entry[]>();
    for (const { 0: whole, 1: name = '', 2: array, index } of source.text.matchAll(DEFINITION)) {
      const end = index + whole.length;
      const rest = part(source, end, end + 4096);
      const entries = array
        ? readPairs(part(source, end - array.length - 1, end - 1)).entries
        : entriesOf(readWord(rest, 0).value);
      const settings = entries.filter((entry) => entry.value !== null && /^[A-Z]\w*$/.test(entry.name));
      if (!byName.has(name)) byName.set(name, []);
      for (const entry of settings) byName.get(name)!.push(entry);
    }
    return byName;
  });

  return ({ name, value }) => {
    const variable = value === null && USE.exec(name)?.[1];
    if (!variable || GATES_KEY.test(variable)) return [];
    return (definitions().get(variable) ?? []).map((entry) => ({ ...entry, inVariable: true }));
  };
}
