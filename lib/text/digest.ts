import { notesOfDigest, stepsOfDigest, type Digest, type DigestStep } from '@/lib/lifecycle/digest';
import type { DigestEntry, DigestSectionId } from '@/lib/lifecycle/digest-sections';
import { hasWords } from '@/lib/lifecycle/notes';
import { isVerified } from '@/lib/lifecycle/state';
import { caveatOn } from './caveats';
import { describeDate } from './dates';
import { NO_NOTE, noteCredits, noteTitle } from './notes';
import {
  BASIS_NAMES,
  counted,
  describeChosen,
  describeFate,
  describePatchStep,
  describeStep,
  listed,
  sigName,
  sigNames,
} from './wording';

export const DIGEST_TITLES: Record<DigestSectionId, string> = {
  action: 'What needs action',
  graduated: 'What graduated',
  new: 'What is new',
  changed: 'What else changed in the gates',
  'going-away': 'What is going away',
  deprecation: 'Deprecations',
  'api-change': 'API changes',
  feature: 'Features',
  regression: 'Regression fixes',
  bug: 'Bug fixes',
  documentation: 'Documentation',
  other: 'Clean-ups and other notes',
};

export const NAMES_TITLES = { flags: 'Flags that the notes name', metrics: 'Metrics that the notes name' };

export const digestTitle = ({ release, sigs }: Digest): string =>
  `What changed ${sigs.length > 0 ? `for ${sigNames(sigs)} ` : ''}in Kubernetes ${release}`;

const named = (steps: DigestStep[]): string => describeChosen(steps.map(({ gate }) => gate));

function actionSentence(digest: Digest): string {
  if (!digest.hasNotes) return `The sources have no release notes for ${digest.release}, so this lists only its gates.`;
  const count = notesOfDigest(digest).filter(({ actionRequired }) => actionRequired).length;
  if (count === 0) return 'No note is marked as requiring action.';
  return `${counted(count, 'note requires', 'notes require')} action before you upgrade.`;
}

/** The opening paragraph. */
export function describeDigest(digest: Digest): string {
  const steps = stepsOfDigest(digest);
  const whose = digest.sigs.length > 0 ? ` for ${sigNames(digest.sigs)}` : '';
  const notes = notesOfDigest(digest).length;
  const size = [
    `changes ${steps.length > 0 ? counted(steps.length, 'feature gate') : 'no feature gate'}`,
    ...(digest.hasNotes ? [`has ${notes > 0 ? counted(notes, 'release note') : 'no release note'}`] : []),
  ];
  const that = (kind: DigestStep['kinds'][number]) => steps.filter(({ kinds }) => kinds.includes(kind));
  const highlights: [DigestStep[], string, string][] = [
    [that('promoted').filter(({ after }) => after!.stage === 'ga'), 'reaches GA', 'reach GA'],
    [that('default-on'), 'is now on by default', 'are now on by default'],
    [that('default-off'), 'is now off by default', 'are now off by default'],
  ];
  const counts = [
    that('added').length > 0 && counted(that('added').length, 'gate is new', 'gates are new'),
    that('removed').length > 0 && counted(that('removed').length, 'gate is removed', 'gates are removed'),
  ].filter((phrase) => phrase !== false);
  return [
    `Kubernetes ${digest.release}${digest.date ? ` (${describeDate(digest.date)})` : ''} ${listed(size)}${whose}.`,
    actionSentence(digest),
    ...highlights.flatMap(([own, one, many]) =>
      own.length > 0 ? `${named(own)} ${own.length > 1 ? many : one}.` : [],
    ),
    ...(counts.length > 0 ? [`${listed(counts)}.`] : []),
  ].join(' ');
}

export const digestCaveat = ({ release, basis }: Digest): string | null =>
  caveatOn({ version: release, minor: release, observed: null, basis });

/** "Promoted to GA; locked on. Owned by SIG Node." It says only what the digest's head has not. */
export function describeDigestStep(step: DigestStep, { sigs, basis }: Digest): string {
  return [
    step.after ? `${describeStep(step)}.` : 'The gate is removed.',
    ...step.inPatches.map(describePatchStep),
    step.fate && describeFate(step.fate),
    String(sigs) !== step.owner && `Owned by SIG ${sigName(step.owner)}.`,
    !isVerified(step.basis) && step.basis !== basis && `${BASIS_NAMES[step.basis]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a step whose note is not under it: that it has none, or that it stands in an earlier entry. */
export function describeMissingNote({ step, notes }: DigestEntry): string | null {
  if (!step) return null;
  if (step.madeBy.length === 0) return NO_NOTE;
  const above = step.madeBy.filter(({ id }) => !notes.some((note) => note.id === id));
  if (above.length === 0) return null;
  const prs = above.flatMap((note) => note.prs);
  return prs.length > 0 ? `${noteTitle({ prs, release: step.release })} made this change; see above.` : 'See above.';
}

/** Leads the pull requests of a section's notes that have no words. */
export const describeUnworded = (count: number, afterOthers: boolean): string =>
  `${afterOthers ? counted(count, 'more note') : counted(count, 'note')}, not summarised here:`;

/** For the person who runs Gatewatch, and so no part of the article. */
export function syncHint(digest: Digest): string | null {
  const count = notesOfDigest(digest).filter((note) => !hasWords(note)).length;
  return count > 0 ? `“gatewatch sync” adds the missing text of ${counted(count, 'note')}.` : null;
}

/** Where the words come from, each said once. */
export function digestCredits(digest: Digest): string[] {
  const notes = notesOfDigest(digest);
  const withSummaries = stepsOfDigest(digest).some(({ summary }) => summary);
  return [
    ...(notes.length > 0 ? ['The release notes are the work of the Kubernetes project’s contributors.'] : []),
    ...noteCredits(notes, withSummaries),
  ];
}
