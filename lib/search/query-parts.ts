import { uniq } from 'es-toolkit';

// What a sentence or Markdown puts around a word. `--flag`, `#123`, `@name` and `100%` keep their signs.
const PUNCTUATION = new Set(`.,;:!?()[]{}<>"'*“”„«»「」『』、。`);

const PHRASE_OR_WORD = /["“„«「『]([^"“”„«»「」『』]*)["”“»」』]|‘([^‘’]*)’|[^\s"“”„«»「」『』]+/g;

function withoutPunctuation(word: string): string {
  let [start, end] = [0, word.length];
  while (start < end && PUNCTUATION.has(word[start]!)) start++;
  while (start < end && PUNCTUATION.has(word[end - 1]!)) end--;
  return word.slice(start, end);
}

/** A text's words, without the punctuation and markup around them. */
export const bareWords = (text: string): string[] =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replaceAll('`', '').split(/\s+/).map(withoutPunctuation).filter(Boolean);

/**
 * What a search of the notes looks for: each word, and each quoted phrase with single spaces between its words.
 * `Sidecar, "feature gate"` gives `Sidecar` and `feature gate`. A quote that is never closed is ignored.
 */
export const queryParts = (query: string): string[] =>
  uniq(
    [...query.normalize('NFKC').matchAll(PHRASE_OR_WORD)]
      .map(([word, quoted, singleQuoted]) => bareWords(quoted ?? singleQuoted ?? word).join(' '))
      .filter(Boolean),
  );
