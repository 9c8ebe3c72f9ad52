import type { Step } from './changes';
import type { Note, NoteLink } from './model';
import { linkTo } from './notes';
import { minorOf } from './version';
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

/** What stands in for a note whose text has not been synced. */
export function sentenceFromFacts(note: Note): string {
  const noun = Object.entries(KIND_NOUNS).find(([kind]) => note.kinds.includes(kind))?.[1] ?? 'A change';
  const author = note.author ? ` by @${note.author}` : '';
  const sigs = note.sigs.length > 0 ? `, labelled SIG ${listed(note.sigs.map(sigName))}` : '';
  return `${noun}${author} in Kubernetes ${note.release}${sigs}.`;
}

export const noteTitle = (note: Note): string =>
  note.prs.length > 0
    ? `Pull request ${listed(note.prs.map((pr) => `#${pr}`))}`
    : `A note on Kubernetes ${note.release}`;

const TEXT_LICENCES: Record<string, string> = {
  'kubernetes/sig-release': 'Apache-2.0',
  'kubernetes-sigs/release-notes': 'Apache-2.0',
  'kubernetes/kubernetes': 'Apache-2.0',
};

export function textCredit({ textSource, article }: Note): string | null {
  if (!textSource) return null;
  if (Object.hasOwn(TEXT_LICENCES, textSource)) return `Text from ${textSource}, ${TEXT_LICENCES[textSource]}`;
  return `Text imported from ${textSource}${article ? '; its rights are its author’s' : ''}`;
}

/** The official notes that made a step: those of its release, or for a patch's step those backported to its minor. */
export function notesThatMade(step: Step, notes: Note[]): Note[] {
  const inPatch = step.release !== minorOf(step.release);
  const madeHere = (note: Note) =>
    inPatch ? note.backports.some((patch) => minorOf(patch) === minorOf(step.release)) : note.release === step.release;
  return notes.filter((note) => note.article === null && linkTo(note, step.gate)?.made && madeHere(note));
}
