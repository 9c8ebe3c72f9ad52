import { escapeRegExp } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import { proseParts } from '@/lib/text/prose';
import { breakable } from './breakable';
import { OutsideLink } from './links';

/** A line may otherwise break after its dashes. */
const FLAG_THAT_FITS = /^--[\w-]{1,30}$/;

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
  pattern
    ? text
        .split(pattern)
        .map((part, index) =>
          index % 2 ? <mark key={index}>{breakable(part)}</mark> : <Fragment key={index}>{breakable(part)}</Fragment>,
        )
    : breakable(text);

/** Outside text. Code spans and web links are set as such; any other markup stays the text that it is. */
export function Prose({ text, names = [], words = [] }: { text: string; names?: string[]; words?: string[] }) {
  const pattern = patternFor(names, words);
  return proseParts(text).map((part, index) => {
    const content = highlighted(part.text, pattern);
    if (part.kind === 'link')
      return (
        <OutsideLink key={index} url={part.url}>
          {content}
        </OutsideLink>
      );
    if (part.kind !== 'code') return <Fragment key={index}>{content}</Fragment>;
    return (
      <code key={index} className={FLAG_THAT_FITS.test(part.text) ? 'whole' : undefined}>
        {content}
      </code>
    );
  });
}
