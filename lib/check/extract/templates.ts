import { blank } from './excerpt';

const MASK = 0xe000;
const EXPRESSION = /\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}|[$%#]\{[^{}\n]*\}|\$\((?![^()\n]*--)[^()\n]*\)|<%[^<>\n]*%>/g;
const TAG = String.raw`(?:\{\{[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\})`;
const TAG_LINE = new RegExp(String.raw`^[ \t]*${TAG}(?:[ \t]*${TAG}){0,9}[ \t]*$`, 'gm');
const BLOCK_COMMENT =
  /\{\{-? ?\/\*[^]*?(?:\*\/ ?-?\}\}|$)|(?<!\$)\{#[\s-][^]*?(?:#\}|$)|(?<![^\n]) *\/\*[\s*][^]*?(?:\*\/|$)/g;
const CONTROL = String.raw`(?:\{\{-?\s*(?:if|else|end|range|with)\b[^{}]*\}\}|\{%[^{}]*%\}|%\{[^{}]*\})`;
const OUTER_CONTROL = new RegExp(String.raw`^(?:\s*${CONTROL}){1,9}|(?:${CONTROL}\s*){1,9}$`, 'g');

const mask = (expression: string): string =>
  expression.replace(/[ -/:-@[-`{-~]/g, (character) => String.fromCharCode(MASK + character.charCodeAt(0)));

/**
 * Lets a template be read as the config that it renders to, with every offset kept. A line that holds only tags
 * is blanked, and the punctuation in other expressions is masked, so that each reads as part of one plain word.
 */
export const maskTemplates = (text: string): string =>
  text.replace(BLOCK_COMMENT, blank).replace(TAG_LINE, blank).replace(EXPRESSION, mask);

/** The text as written, less the `if` and `end` tags around it. */
export const unmask = (text: string): string =>
  text
    .replace(/[\ue020-\ue07e]/g, (character) => String.fromCharCode(character.charCodeAt(0) - MASK))
    .replace(OUTER_CONTROL, '');

export const isTemplate = (text: string): boolean => /\{\{|\{%/.test(text);
export const hasBranches = (text: string): boolean => /(?:\{\{|\{%|%\{)[-~]? *el(?:se|if)\b/.test(text);

export const holdsVariable = (text: string): boolean =>
  /[$`\ue020-\ue07e]|\{[{%\w]|%[\w({]|<[%\w]|__[A-Z]|@[A-Z_]+@|\.\.\.|…/.test(text);
