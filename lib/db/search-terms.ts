import type { Note } from '@/lib/lifecycle/model';
import { bareWords, queryParts } from '@/lib/search/query-parts';

// Shorter words would be the start of too many others.
const SHORTEST_PREFIX = 3;

// Japanese has no spaces, so any character but a Latin letter or a digit is a term of its own, and a word is a phrase.
const TERM = /[a-z]+|\d+|[^\s\p{C}]/gu;

// Keeps a phrase from running from one text into the next. No query can spell it: a symbol is a term of its own there.
const BOUNDARY = ' §§ ';

const termsOf = (words: string): string[] =>
  (words.toLowerCase().match(TERM) ?? []).map((term) =>
    // FTS5 would drop ASCII punctuation or obey it. Its full-width form is plain text.
    /^[^a-z\d\x80-\uffff]/.test(term) ? String.fromCharCode(term.charCodeAt(0) + 0xfee0) : term,
  );

/** `PodVerticalScaling`, `VerticalScaling`, `Scaling`: a search may begin at any hump of a name. */
const tailsOf = (text: string): string[] =>
  (text.match(/\b[A-Za-z]{4,60}\b/g) ?? []).flatMap((word) =>
    [...word.matchAll(/(?<=[a-z])[A-Z]|(?<=[A-Z])[A-Z][a-z]/g)].map(({ index }) => word.slice(index)),
  );

/** What the full-text table holds for a note. */
export function indexedTerms({ text, gist, author, prs, keps, links }: Note): string {
  const references = [author && `@${author}`, ...prs.map((pr) => `#${pr}`), ...keps.map((kep) => `KEP-${kep}`)];
  const texts = [text, gist, references.join(' '), ...links.map(({ gate }) => gate)].flatMap((one) => one || []);
  return [...texts.map((one) => bareWords(one).join(' ')), ...new Set(tailsOf(texts.join(' ')))]
    .map((words) => termsOf(words).join(' '))
    .join(BOUNDARY);
}

/** The FTS5 query for what the user typed. Punctuation alone becomes the empty phrase, which finds nothing. */
export function matchExpression(query: string): string {
  const isPrefix = (term = '') => term.length >= SHORTEST_PREFIX && /^[a-z]/.test(term);
  const phrases = queryParts(query).map(termsOf);
  return phrases.map((terms) => `"${terms.join(' ')}"${isPrefix(terms.at(-1)) ? '*' : ''}`).join(' ') || '""';
}
