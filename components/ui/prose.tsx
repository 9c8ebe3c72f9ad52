import { escapeRegExp } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import { OutsideLink } from './links';

const CODE_OR_LINK = /`([^`\n]{1,300})`|(?<!!)\[([^[\]\n]{1,300})\]\((https?:\/\/[^\s()]{1,1000})\)/g;

/** A name matches with or without spaces between its words, but never inside a longer name. */
function patternFor(names: string[], words: string[]): RegExp | null {
  const spellings = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) =>
      name
        .split(/[ -]|(?<=[a-z])(?=[A-Z])/)
        .map(escapeRegExp)
        .join('[ -]?'),
    );
  const choices = [...spellings.map((name) => `(?<![A-Za-z0-9])${name}(?![A-Za-z0-9])`), ...words.map(escapeRegExp)];
  return choices.length > 0 ? new RegExp(`(${choices.join('|')})`, 'gi') : null;
}

const highlighted = (text: string, pattern: RegExp | null): ReactNode =>
  pattern ? text.split(pattern).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part)) : text;

/** Outside text. Code spans and web links are set as such; any other markup stays the text that it is. */
export function Prose({ text, names = [], words = [] }: { text: string; names?: string[]; words?: string[] }) {
  const pattern = patternFor(names, words);
  const parts: ReactNode[] = [];
  let done = 0;
  for (const { 0: whole, 1: code, 2: label, 3: url, index } of text.matchAll(CODE_OR_LINK)) {
    parts.push(
      highlighted(text.slice(done, index), pattern),
      code ? (
        <code>{highlighted(code, pattern)}</code>
      ) : (
        <OutsideLink url={url!}>{highlighted(label!, pattern)}</OutsideLink>
      ),
    );
    done = index + whole.length;
  }
  return [...parts, highlighted(text.slice(done), pattern)].map((part, index) => (
    <Fragment key={index}>{part}</Fragment>
  ));
}
