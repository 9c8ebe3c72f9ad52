import type { Note } from '@/lib/lifecycle/model';

export interface NoteFilter {
  q?: string | null;
  release?: string | null;
  sig?: string | null;
  kind?: string | null;
  gate?: string | null;
}

const FACETS = ['release', 'sig', 'kind', 'gate'] as const;

// Shorter words would be the start of too many others.
const SHORTEST_PREFIX = 3;

// Japanese has no spaces, so any character but a Latin letter or a digit is a term of its own, and a word is a phrase.
const TERM = /[a-z]+|\d+|[^\s\p{C}]/gu;

const termsOf = (text: string): string[] =>
  (text.normalize('NFKC').toLowerCase().match(TERM) ?? []).map((term) =>
    // FTS5 would drop ASCII punctuation or obey it. Its full-width form is plain text.
    /^[^a-z\d\x80-\uffff]/.test(term) ? String.fromCharCode(term.charCodeAt(0) + 0xfee0) : term,
  );

/** No query can spell this: a symbol is always a term of its own there. */
const facetTerm = (facet: string, value: string): string => `§${facet}${Buffer.from(value).toString('hex')}`;

/** `PodVerticalScaling`, `VerticalScaling`, `Scaling`: a search may begin at any hump of a name. */
const tailsOf = (text: string): string[] =>
  (text.match(/\b[A-Za-z]{4,60}\b/g) ?? []).flatMap((word) =>
    [...word.matchAll(/(?<=[a-z])[A-Z]|(?<=[A-Z])[A-Z][a-z]/g)].map(({ index }) => word.slice(index)),
  );

/** What the full-text table holds for a note. */
export function indexedTerms(note: Note): string {
  const gates = note.links.map(({ gate }) => gate);
  const references = [...note.prs.map((pr) => `#${pr}`), ...note.keps.map((kep) => `KEP-${kep}`)];
  const text = [note.text, note.gist, note.author && `@${note.author}`, ...references, ...gates].join(' ');
  const facets = { release: [note.release], sig: note.sigs, kind: note.kinds, gate: gates };
  return [
    ...termsOf(`${text} ${tailsOf(text).join(' ')}`),
    ...FACETS.flatMap((facet) => facets[facet].map((value) => facetTerm(facet, value))),
  ].join(' ');
}

/** The FTS5 query for a filter; empty where it lets every note through. */
export function matchExpression(filter: NoteFilter): string {
  const words = [...new Set(filter.q?.split(/\s+/))].map(termsOf).filter((terms) => terms.length > 0);
  const isPrefix = (term: string) => term.length >= SHORTEST_PREFIX && /^[a-z]/.test(term);
  return [
    ...words.map((terms) => `"${terms.join(' ')}"${isPrefix(terms.at(-1)!) ? '*' : ''}`),
    ...FACETS.flatMap((facet) => (filter[facet] ? `"${facetTerm(facet, filter[facet])}"` : [])),
  ].join(' ');
}
