import { blank, Excerpt } from './excerpt';
import type { Range } from './model';

const MASK = 0xe000;
const TAG = String.raw`(?:\{\{[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\}|<%[^%\n]*%>)`;
const TAGS = new RegExp(String.raw`\$?${TAG}`, 'g');
const TAG_LINE = new RegExp(String.raw`^[ \t]*${TAG}(?:[ \t]*${TAG}){0,9}[ \t]*$`, 'gm');
const VARIABLES = /[$#]\{(?:[^{}\n]*\$\{[^{}\n]*\})?[^{}\n]*\}|\$\([^()\n]*\)/g;
/** Of Go, Jinja and C. Each matches to the end where it is never closed, so that the text is searched only once. */
const BLOCK_COMMENTS = [
  /\{\{(?<!(?:^|\s)# .{0,200})-? ?\/\*[^]*?(?:(\*\/ ?-?\}\})|$)/g,
  /(?<!\$)\{#(?<!(?:^|\s)# .{0,200})[\s-][^]*?(?:(#\})|$)/g,
  // In a shell's `case`, `/* )` and `*/*)` are patterns.
  /(?<![^\n]) *\/\*(?!\**[ \t]*[)|])[\s*][^]*?(?:(\*\/)(?![\w*])|$)/g,
];
const CONTROL_TAG =
  /(?:\{\{|[{<]%|%\{|#@)[-~+]?\s*(?:(if|unless|with|range|for|define|block)|end(?:if|for|with|block)?)\b((?:(?!%>)[^}\n]){0,500})/g;
const CONTROL = String.raw`(?:\{\{-?\s*(?:if|else|end|range|with)\b[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\})`;
const OUTER_CONTROL = new RegExp(String.raw`^(?:\s*${CONTROL}){1,9}|(?:${CONTROL}\s*){1,9}$`, 'g');
/** The literal in `${NAME:-literal}` and in `{{ name | default('literal') }}`. */
const DEFAULT =
  /(?:\$\{\w+:?[-=]){1,2}(["']?)([\w-][^${}"'\n]*|\{[^{}\n]*\})\1\}{1,2}|\{\{[\w. ]+\| ?d(?:efault)?[( ]["']([\w=,: ]+)["']\)? ?\}\}|\$\{\w+:?\+[^{}\n]*,\}/dg;

export const VERSION_TEST = /version|\bver\b|_ver\b|minor|semver|\b1\.\d/i;

export const isTemplate = (text: string): boolean => /(?<!\$)\{\{|\{%|<%|^ *#@ /m.test(text);
export const hasTagLines = (text: string): boolean => text.search(TAG_LINE) >= 0 || /^ *#@ /m.test(text);

export const holdsVariable = (text: string): boolean =>
  /[$`]|\{[{%\w]|%[\w({]|<[%\w]|__[A-Z]|@[A-Z_]+@|\.\.\.|…/.test(text);

const mask = (expression: string): string =>
  expression.replace(/[ -/:-@[-`{-~]/g, (character) => String.fromCharCode(MASK + character.charCodeAt(0)));

export const unmask = (text: string): string =>
  text.replace(/[\ue020-\ue07e]/g, (character) => String.fromCharCode(character.charCodeAt(0) - MASK));

export const withoutBlockComments = (text: string): string =>
  BLOCK_COMMENTS.reduce((rest, form) => rest.replace(form, (match, closer) => (closer ? blank(match) : match)), text);

/**
 * Lets a parser read a template as the text that it renders to, with every offset kept. A line that holds only tags
 * is blanked, and the punctuation in other tags is masked, so that each reads as part of one plain word.
 */
export const maskTags = (text: string): string =>
  withoutBlockComments(text).replace(TAG_LINE, blank).replace(TAGS, mask);

export const maskVariables = (text: string): string => text.replace(TAGS, mask).replace(VARIABLES, mask);

/** Less the `if` and `end` tags around it. */
export const withoutControls = (source: Excerpt): Excerpt =>
  /[{]/.test(source.text) ? source.replace(OUTER_CONTROL, () => '') : source;

/** Puts a variable's literal default, which is what most runs get, in its place. */
export function withDefaults(source: Excerpt): Excerpt {
  const parts: Excerpt[] = [];
  let kept = 0;
  for (const { 0: whole, index, indices } of source.text.matchAll(DEFAULT)) {
    const literal = indices![2] ?? indices![3];
    parts.push(source.slice(kept, index), ...(literal ? [source.slice(...literal)] : []));
    kept = index + whole.length;
  }
  return kept === 0 ? source : Excerpt.join([...parts, source.slice(kept)]);
}

/** The outermost branches of a template, but for those that only switch a whole document on. */
export function branchesIn(file: Excerpt): Range[] {
  const [branches, open]: [Range[], (number | null)[]] = [[], []];
  let depth = 0;
  for (const { 1: word, 2: test = '', index } of file.text.matchAll(CONTROL_TAG)) {
    if (word) {
      const aroundDocument = /^[^\n]*\n(?:---\s*)?(?:apiVersion|kind):/.test(file.text.slice(index, index + 600));
      const counts = /^(if|unless|with)$/.test(word) && (VERSION_TEST.test(test) || !aroundDocument);
      if (counts && depth++ === 0) branches.push(file.range(index));
      open.push(counts ? index : null);
    } else if (typeof open.pop() === 'number' && --depth === 0) branches.at(-1)!.end = file.range(index).start;
  }
  return branches;
}
