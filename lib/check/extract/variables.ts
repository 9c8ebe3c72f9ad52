import { once } from 'es-toolkit';
import { LIMITS } from '../limits';
import type { Entry } from './model';
import { entriesOf } from './entries';
import { part, rewritten, type Excerpt } from './excerpt';
import { withoutComments } from './statement';
import { holdsVariable, maskTemplates } from './templates';
import { readPairs, readWord } from './values';
import { GATES_KEY } from './vocabulary';

const DEFINITION =
  /(?:^|(?<=[;&|)]|\bthen|\belse) )[ \t]*(?:(?:export|local|readonly|declare(?: -\w+)?|ENV|ARG) +|Environment="?)?(\w+) ?[+:?]?= ?(?:\(([^()]*)\))?/gm;
const USE = /\$[{(]?(\w+)/g;
const IN_EXPRESSION = 'It stands in an expression, which may not yield it.';

const isExpression = ({ name, value }: Entry): boolean => value === null && holdsVariable(name);
const variablesOf = ({ name }: Entry): string[] => Array.from(name.matchAll(USE), (use) => use[1]!);

/** The literal settings in an expression, as in `${{ inputs.gates || 'A=true' }}`. */
function literalsIn({ name, line, offset = 0 }: Entry): Entry[] {
  return Array.from(name.matchAll(/(?<=["',-])([A-Z]\w*[a-z]\w*)=(true|false)\b/g), (match) => ({
    name: match[1]!,
    value: match[2]!,
    line,
    offset: offset + match.index,
    doubt: IN_EXPRESSION,
  }));
}

/**
 * Gives the settings behind an entry that is an expression: its literals, and those that the file assigns to its variables.
 * A variable that is named for gates is left out, since it is read where it is defined.
 */
export function variablesIn(file: Excerpt): (entry: Entry) => Entry[] {
  const definitions = once(() => {
    const text = file.text.length > LIMITS.documentLength ? '' : maskTemplates(file.text);
    const source = withoutComments(rewritten(file, text));
    const byName = new Map<string, Entry[]>();
    for (const { 0: whole, 1: name = '', 2: array, index } of source.text.matchAll(DEFINITION)) {
      const end = index + whole.length;
      const rest = part(source, end, end + 4096);
      const entries = array
        ? readPairs(part(source, end - array.length - 1, end - 1)).entries
        : entriesOf(readWord(rest, 0).value);
      if (!byName.has(name)) byName.set(name, []);
      for (const entry of entries) byName.get(name)!.push(entry);
    }
    return byName;
  });

  return (entry) => {
    if (!isExpression(entry)) return [];
    const settings = literalsIn(entry);
    // It grows as variables lead to others.
    const variables = new Set(variablesOf(entry));
    for (const variable of variables) {
      for (const assigned of GATES_KEY.test(variable) ? [] : (definitions().get(variable) ?? [])) {
        if (isExpression(assigned)) for (const other of variablesOf(assigned)) variables.add(other);
        else if (assigned.value !== null && /^[A-Z]\w*$/.test(assigned.name)) settings.push(assigned);
      }
    }
    return settings.map((setting) => ({ ...setting, inVariable: true }));
  };
}
