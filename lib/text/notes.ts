import { uniq } from 'es-toolkit';
import type { Note, NoteLink } from '@/lib/lifecycle/model';
import { listed, sigName } from './wording';

export const LINK_REASON_NAMES: Record<NoteLink['reason'], string> = {
  name: 'names the gate',
  alias: 'uses another name for it',
  misspelling: 'misspells its name',
  prose: 'inferred from its wording',
  kep: 'inferred from its KEP',
  'pull-request': 'shares a pull request',
  catalog: 'model-labelled',
};

const KIND_NOUNS: Record<string, string> = {
  deprecation: 'A deprecation',
  'api-change': 'An API change',
  feature: 'A feature',
  regression: 'A regression fix',
  bug: 'A bug fix',
  cleanup: 'A clean-up',
  documentation: 'A documentation change',
};

export const kindName = (kind: string): string => (kind === 'api-change' ? 'API change' : kind.replaceAll('-', ' '));

export const NO_NOTE = 'No release note was found for this step.';

/** What stands in for a note that has neither a gist nor its text. */
export function sentenceFromFacts(note: Note): string {
  const noun = Object.entries(KIND_NOUNS).find(([kind]) => note.kinds.includes(kind))?.[1] ?? 'A change';
  const author = note.author ? ` by @${note.author}` : '';
  const sigs = note.sigs.length > 0 ? `, labelled SIG ${listed(note.sigs.map(sigName))}` : '';
  return `${noun}${author} in Kubernetes ${note.release}${sigs}.`;
}

export const noteTitle = (note: Pick<Note, 'prs' | 'release'>): string =>
  note.prs.length > 0
    ? `Pull request ${listed(note.prs.map((pr) => `#${pr}`))}`
    : `A note on Kubernetes ${note.release}`;

const TEXT_LICENCES: Record<string, string> = {
  'kubernetes/sig-release': 'Apache-2.0',
  'kubernetes-sigs/release-notes': 'Apache-2.0',
  'kubernetes/kubernetes': 'Apache-2.0',
};

/** A note in one piece of text: our gist, else the original, else its facts. */
export const noteWords = (note: Note): string => note.gist ?? note.text ?? sentenceFromFacts(note);

/** What a note says besides its own words. */
export interface NoteWording {
  fromFacts: (note: Note) => string;
  contradicted: string;
  /** Follows English words in a text of another language. */
  englishMark: string;
}

export const NOTE_WORDING: NoteWording = {
  fromFacts: sentenceFromFacts,
  contradicted: 'Contradicts what was observed.',
  englishMark: '',
};

export const licenceOf = (source: string): string | null =>
  Object.hasOwn(TEXT_LICENCES, source) ? TEXT_LICENCES[source]! : null;

export function textCredit({ textSource, article }: Note): string | null {
  if (!textSource) return null;
  if (article) return `Text imported from “${textSource}”; its rights are its author’s`;
  return licenceOf(textSource)
    ? `Text from ${textSource}, ${licenceOf(textSource)}`
    : `Text imported from the ${textSource}`;
}

/** Whose words a text with these notes holds, each said once. */
export function noteCredits(notes: Note[], withSummaries = false): string[] {
  const ours = [
    ...(withSummaries ? ['summaries of gates'] : []),
    ...(notes.some(({ gist }) => gist) ? ['gists of notes'] : []),
  ];
  return [
    ...(ours.length > 0 ? [`The ${listed(ours)} are model-written.`] : []),
    ...uniq(notes.flatMap((note) => textCredit(note) ?? [])).map((credit) => `${credit}.`),
  ];
}
