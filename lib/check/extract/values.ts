import type { Assignment, Entry } from './model';
import { entriesOf, entryAt, isNameList } from './entries';
import { decoded, matchAt, part, type Excerpt } from './excerpt';
import { holdsVariable } from './templates';

/** Kubernetes reads YAML 1.1, which has more booleans than 1.2. A null decodes as false. */
const YAML_TRUE = /^(true|True|TRUE|y|Y|yes|Yes|YES|on|On|ON)$/;
const YAML_FALSE = /^(false|False|FALSE|n|N|no|No|NO|off|Off|OFF|~|null|Null|NULL|)$/;

export const ONE_DASH = 'The flag needs two dashes.';

export const isYamlTrue = (text: string): boolean => YAML_TRUE.test(text);
export const isYamlBoolean = (text: string): boolean => YAML_TRUE.test(text) || YAML_FALSE.test(text);

/** Tells a gate from the other keys that can stand under `featureGates`, such as `type` or `enabled`. */
export const looksLikeSetting = (name: string, value: string): boolean =>
  /^[A-Z]/.test(name) || holdsVariable(name) || (/^(true|false)$/i.test(value) && !/^(enabled?|default)$/.test(name));

const textAt = (pattern: RegExp, text: string, at: number) => matchAt(pattern, text, at)?.[0];

const PLAIN =
  /[^\s"'`\\;|&)\]}/@>]+|(?<=[=,])`|(?<=<\w*)>|(?<=\{\w*)\}|@[A-Z_]+@|[; ](?=[A-Z]+[a-z]\w*=(?:true|false))/y;
const OPENING_QUOTE = /\\{0,3}["'](?=[\w$`\ue020-\ue07e]|\s+[A-Z]\w*\s*=|\\\n|,\w)/y;
const CONTINUATION = /\\[ \t]*\n(?=\S)/y;
/** Space that a person meant to be inside the list: around a comma or an equals sign. */
const INNER_SPACE =
  /(?<=,)[\s\\]+(?=(?:kube:)?[A-Z]\w*[ \t]*=|[$\ue020-\ue07e])|[ \t]+(?=[,=])|(?<==)[ \t]+(?=true|false)/y;

/** Reads one shell word: quotes are taken off, and continued lines joined. */
export function readWord(source: Excerpt, start: number): { value: Excerpt; end: number } {
  const { text } = source;
  let [value, at] = ['', start];
  for (;;) {
    const quote = textAt(OPENING_QUOTE, text, at);
    const close = quote ? text.indexOf(quote, at + quote.length) : -1;
    // A quote after a complete value closes a string that began before the flag.
    if (quote && close >= 0 && (/^$|[=,]$/.test(value.slice(-1)) || quote === textAt(/["'](?=\$)/y, text, at))) {
      const quoted = text.slice(at + quote.length, close);
      value += quoted.replace(/\\[ \t]*\n/g, '');
      at = close + quote.length;
      if (textAt(/,["'\s]/y, text, at)) break;
      continue;
    }
    if (quote && close < 0 && at === start) at += quote.length;
    const kept = textAt(PLAIN, text, at);
    const passed = kept ?? textAt(CONTINUATION, text, at) ?? textAt(INNER_SPACE, text, at);
    if (!passed || (kept === undefined && text[at + passed.length] === '-')) break;
    value += kept ?? '';
    at += passed.length;
  }
  return { value: decoded(part(source, start, at), value), end: at };
}

const PATH = /(\\?["']?)((?:[^\s"'`\\;|&)\]]|\\(?=\w))*)(?:\1)?/y;

/** Reads a word that may hold slashes: a file's path, or a list of API groups. */
export function readPath(source: Excerpt, start: number): { value: Excerpt; end: number } {
  const [whole, quote = '', path = ''] = matchAt(PATH, source.text, start)!;
  return { value: part(source, start + quote.length, start + quote.length + path.length), end: start + whole.length };
}

const PAIR = /(?<![\w.$-])([A-Z]\w{0,99})\\{0,3}["']?\]?[ \t]{0,99}([:=])[ \t]{0,99}\\{0,3}["']?([^\s,;"'\\}\])]*)/g;

/** The gates of a map or a list in any syntax: broken YAML, HCL, TOML, a jq program. */
export function readPairs(source: Excerpt): Assignment {
  const entries: Entry[] = [];
  for (const { 1: name = '', 2: sign, 3: value = '', index } of source.text.matchAll(PAIR)) {
    const entry = entryAt(source, index, name, /^(var|local)\./.test(value) ? `\${${value}}` : value);
    entries.push(sign === ':' && isYamlBoolean(value) ? { ...entry, type: 'boolean' } : entry);
  }
  return { entries, loose: true };
}

/** Those, or else a list that holds nothing but names. */
export function readCollection(source: Excerpt): Assignment {
  const pairs = readPairs(source);
  const names = [...source.text.matchAll(/[^\s,"'-]+/g)];
  if (pairs.entries.length > 0 || !names.every(([name]) => isNameList(name))) return pairs;
  return { entries: names.map(({ 0: name, index }) => entryAt(source, index, name, null)), loose: true };
}

/** Prose and code mention the flag too, so a value counts only if it sets something or may expand to that. */
export function readList(value: Excerpt, certain: boolean): Assignment {
  return { entries: certain || value.text.includes('=') || holdsVariable(value.text) ? entriesOf(value) : [] };
}
