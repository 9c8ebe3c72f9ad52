import type { ReactNode } from 'react';

// Longer names may not fit their column.
const SHORT_NAME = 28;
const BETWEEN_WORDS = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})|(?<=[=,./_])(?=[A-Za-z])/;

/** Lets each name or path that is longer than `fits` wrap between its words, so that it need not inside one. */
export function breakable(text: string, fits = SHORT_NAME): ReactNode {
  const parts = text.split(new RegExp(`([!-~]{${fits + 1},})`));
  if (parts.length === 1) return text;
  return parts.flatMap((part, at): ReactNode[] =>
    at % 2
      ? part.split(BETWEEN_WORDS).flatMap((word, index) => (index ? [<wbr key={`${at}.${index}`} />, word] : word))
      : [part],
  );
}
