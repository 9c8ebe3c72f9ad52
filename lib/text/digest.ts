import { highlightsOf, notesOfDigest, stepsOfDigest, type Digest } from '@/lib/lifecycle/digest';
import { madeAbove, type DigestEntry, type DigestStep } from '@/lib/lifecycle/digest-sections';
import { isVerified } from '@/lib/lifecycle/state';
import { caveatOn } from './caveats';
import { describeDate } from './dates';
import type { DigestWording } from './digest-wording';
import { NO_NOTE, NOTE_WORDING, noteCredits, noteTitle } from './notes';
import {
  BASIS_NAMES,
  briefState,
  counted,
  describeChosen,
  describeFate,
  describePatchStep,
  describeStep,
  listed,
  sigName,
  sigNames,
} from './wording';

function actionSentence({ hasNotes, release }: Digest, count: number): string {
  if (!hasNotes) return `The sources have no release notes for ${release}, so this lists only its gates.`;
  if (count === 0) return 'No note is marked as requiring action.';
  return `${counted(count, 'note requires', 'notes require')} action before you upgrade.`;
}

function overview(digest: Digest): string {
  const { gates, touched, notes, actions, added, removed, nowGa, nowOn, nowOff } = highlightsOf(digest);
  const whose = digest.sigs.length > 0 ? ` for ${sigNames(digest.sigs)}` : '';
  const size = [
    `changes ${gates > 0 ? counted(gates, 'feature gate') : 'no feature gate'}`,
    ...(digest.hasNotes ? [`has ${notes > 0 ? counted(notes, 'release note') : 'no release note'}`] : []),
  ];
  const naming = (names: string[], one: string, many: string) =>
    names.length > 0 && `${describeChosen(names)} ${names.length > 1 ? many : one}.`;
  const counts = [
    added > 0 && counted(added, 'gate is new', 'gates are new'),
    removed > 0 && counted(removed, 'gate is removed', 'gates are removed'),
  ].filter((phrase) => phrase !== false);
  return [
    `Kubernetes ${digest.release}${digest.date ? ` (${describeDate(digest.date)})` : ''} ${listed(size)}${whose}.`,
    actionSentence(digest, actions),
    naming(nowGa, 'reaches GA', 'reach GA'),
    naming(nowOn, 'is now on by default', 'are now on by default'),
    naming(nowOff, 'is now off by default', 'are now off by default'),
    counts.length > 0 && `${listed(counts)}.`,
    touched > 0 && `Changes to ${counted(touched, 'gate of another SIG', 'gates of other SIGs')} touch this work too.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** "Promoted to GA; locked on. Owned by SIG Node." */
function step(step: DigestStep, { sigs, basis }: Digest): string {
  return [
    step.after ? `${describeStep(step)}.` : 'The gate is removed.',
    !step.before && step.keeps && 'A legacy switch, and no new feature.',
    ...step.inPatches.map(describePatchStep),
    step.fate && describeFate(step.fate),
    String(sigs) !== step.owner && `Owned by SIG ${sigName(step.owner)}.`,
    !isVerified(step.basis) && step.basis !== basis && `${BASIS_NAMES[step.basis]}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function missingNote(entry: DigestEntry): string | null {
  if (entry.step?.madeBy.length === 0) return NO_NOTE;
  if (madeAbove(entry).length === 0) return null;
  const prs = madeAbove(entry).flatMap((note) => note.prs);
  return prs.length > 0
    ? `${noteTitle({ prs, release: entry.step!.release })} made this change; see above.`
    : 'See above.';
}

function credits(digest: Digest): string[] {
  const notes = notesOfDigest(digest);
  const withSummaries = stepsOfDigest(digest).some(({ summary }) => summary);
  return [
    ...(notes.length > 0 ? ['The release notes are the work of the Kubernetes project’s contributors.'] : []),
    ...noteCredits(notes, withSummaries),
  ];
}

export const ENGLISH_DIGEST: DigestWording = {
  ...NOTE_WORDING,
  language: 'en',
  space: ' ',
  title: ({ release, sigs }) =>
    `What changed ${sigs.length > 0 ? `for ${sigNames(sigs)} ` : ''}in Kubernetes ${release}`,
  overview,
  caveat: ({ release, basis }) => caveatOn({ version: release, minor: release, observed: null, basis }),
  headings: {
    action: 'What needs action',
    graduated: 'What graduated',
    new: 'What is new',
    changed: 'What else changed in the gates',
    'going-away': 'What is going away',
    touched: 'Related gates of other SIGs',
    deprecation: 'Deprecations',
    'api-change': 'API changes',
    feature: 'Features',
    regression: 'Regression fixes',
    bug: 'Bug fixes',
    documentation: 'Documentation',
    other: 'Clean-ups and other notes',
    flags: 'Flags that the notes name',
    metrics: 'Metrics that the notes name',
    articles: 'Further reading',
    sources: 'Sources',
  },
  step,
  state: (state) => (state ? briefState(state) : '× Removed'),
  missingNote,
  unworded: (count) => `${counted(count, 'note')}, not summarised here:`,
  backport: (patch) => `from ${patch}`,
  articleCredits: ({ author, site, language }) =>
    [author && `by ${author}`, site && `on ${site}`, language === 'ja' && 'in Japanese'].flatMap((part) => part || []),
  compiledBy: (link) => `Compiled by ${link}.`,
  credits,
  syncHint: (count) => `“gatewatch sync” adds the missing text of ${counted(count, 'note')}.`,
  labels: {
    note: 'Open note',
    tables: 'As tables',
    copyLink: 'Copy link',
    copyMarkdown: 'Copy as Markdown',
    allSigs: 'All SIGs',
  },
};
