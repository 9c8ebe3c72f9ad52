import { blank } from './excerpt';

const MASK = 0xe000;
const EXPRESSION =
  /\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}|[$%#]\{(?:[^{}\n]*\$\{[^{}\n]*\})?[^{}\n]*\}|\$\((?![^()\n]*--)[^()\n]*\)|<%[^<>\n]*%>/g;
const TAG = String.raw`(?:\{\{[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\}|<%[^%\n]*%>)`;
const TAG_LINE = new RegExp(String.raw`^[ \t]*${TAG}(?:[ \t]*${TAG}){0,9}[ \t]*$`, 'gm');
/**
 * Of Go, Jinja and C. Each matches to the end where it is never closed, so that the text is searched only once.
 * An opener in a line's comment opens nothing.
 */
const BLOCK_COMMENTS = [
  /\{\{(?<!(?:^|\s)# .{0,200})-? ?\/\*[^]*?(?:(\*\/ ?-?\}\})|$)/g,
  /(?<!\$)\{#(?<!(?:^|\s)# .{0,200})[\s-][^]*?(?:(#\})|$)/g,
  // In a shell's `case`, `/* )` and `*/*)` are patterns.
  /(?<![^\n]) *\/\*(?!\**[ \t]*[)|])[\s*][^]*?(?:(\*\/)(?![\w*])|$)/g,
];
/** `: "${NAME:=value}"` only gives a variable its default. */
const DEFAULTING = /^([ \t]*)(: +"?\$\{)(\w+)(:?=[^{}\n]*)(\}"?)/gm;
/** `${NAME:-…}` whose default is a flag. */
export const DEFAULT_FLAG = /(\$\{\w+:?[-=])([^{}\n]{0,999}?-feature-gates[^{}\n]*)\}/g;
/** `${NAME:+$NAME,}` puts a comma before what follows. */
const JOINING = /(\$\{\w+:?\+[^{}\n]*),\}/g;
/** The literal in `${NAME:-literal}` and in `{{ name | default('literal') }}`. */
const DEFAULT =
  /((?:\$\{\w+:?[-=]){1,2}["']?)([\w=,: ]+)["']?\}{1,2}|(\{\{[\w. ]+\| ?d(?:efault)?[( ]["'])([\w=,: ]+)["']\)? ?\}\}/g;
const CONTROL = String.raw`(?:\{\{-?\s*(?:if|else|end|range|with)\b[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\})`;
const OUTER_CONTROL = new RegExp(String.raw`^(?:\s*${CONTROL}){1,9}|(?:${CONTROL}\s*){1,9}$`, 'g');

const mask = (expression: string): string =>
  expression.replace(/[ -/:-@[-`{-~]/g, (character) => String.fromCharCode(MASK + character.charCodeAt(0)));

/**
 * Lets a template be read as the config that it renders to, with every offset kept. A line that holds only tags
 * is blanked, and the punctuation in other expressions is masked, so that each reads as part of one plain word.
 */
export const maskTemplates = (text: string): string =>
  BLOCK_COMMENTS.reduce(
    (rest, comment) => rest.replace(comment, (match, closer) => (closer ? blank(match) : match)),
    text,
  )
    .replace(DEFAULTING, (_, indent, lead, name, value, end) => indent + name + blank(lead) + value + blank(end))
    .replace(DEFAULT_FLAG, (_, lead, flags) => `${blank(lead)}${flags} `)
    .replace(JOINING, '$1},')
    .replace(TAG_LINE, blank)
    .replace(EXPRESSION, mask);

const written = (text: string): string =>
  text.replace(/[\ue020-\ue07e]/g, (character) => String.fromCharCode(character.charCodeAt(0) - MASK));

/** The text as written, less the `if` and `end` tags around it. */
export const unmask = (text: string): string => written(text).replace(OUTER_CONTROL, '');

/** Puts a variable's literal default, which is what most runs get, in its place. Every offset is kept. */
export function withDefaults(masked: string): { text: string; isDefault(start: number, end: number): boolean } {
  const marks = new Uint8Array(masked.length);
  let [text, kept] = ['', 0];
  for (const { 0: whole, index, ...groups } of written(masked).matchAll(DEFAULT)) {
    const [lead, literal] = [groups[1] ?? groups[3]!, groups[2] ?? groups[4]!];
    text += masked.slice(kept, index) + (blank(lead) + literal).padEnd(whole.length);
    kept = index + whole.length;
    marks.fill(1, index, kept);
  }
  return { text: text + masked.slice(kept), isDefault: (start, end) => marks.subarray(start, end).includes(1) };
}

export const isTemplate = (text: string): boolean => /\{\{|\{%|<%/.test(text);

export const holdsVariable = (text: string): boolean =>
  /[$`\ue020-\ue07e]|\{[{%\w]|%[\w({]|<[%\w]|__[A-Z]|@[A-Z_]+@|\.\.\.|…/.test(text);
