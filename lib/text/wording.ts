import { lowerFirst } from 'es-toolkit';
import type { PatchStep, Step } from '@/lib/lifecycle/changes';
import type { Basis, Fate, Gate, Stage, State } from '@/lib/lifecycle/model';
import { firstRelease, removalsOf, runAt } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';

export const STAGE_NAMES: Record<Stage, string> = { alpha: 'Alpha', beta: 'Beta', ga: 'GA', deprecated: 'Deprecated' };

/** For the middle of a sentence. */
export const stageWord = (stage: Stage): string => (stage === 'ga' ? 'GA' : stage);

export const BASIS_NAMES: Record<Basis, string> = {
  binary: 'Verified on the binary',
  source: 'Verified in the source',
  provisional: 'Provisional',
  docs: 'Documented, not verified',
  notes: 'From release notes, not verified',
};

export const onOff = (on: boolean): 'on' | 'off' => (on ? 'on' : 'off');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

// Formatting a number loads the locale data, which would be a seventh of the time that `check` takes.
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

export const listed = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

const LONGEST_QUOTE = 40;

/** What someone typed, cut short where it is long. */
export const quoted = (text: string): string =>
  `“${text.length > LONGEST_QUOTE ? `${[...text].slice(0, LONGEST_QUOTE).join('')}…` : text}”`;

export const releaseSpan = (from: string, to: string | null): string =>
  to === null ? `since ${from}` : from === to ? from : `${from}–${to}`;

const INITIALISMS: Record<string, string> = { api: 'API', cli: 'CLI', ui: 'UI', aws: 'AWS', gcp: 'GCP', etcd: 'etcd' };

/** `api-machinery` is "API Machinery". */
export const sigName = (slug: string): string =>
  slug
    .split('-')
    .map((word) => (Object.hasOwn(INITIALISMS, word) ? INITIALISMS[word] : capitalised(word)))
    .join(' ');

/** "SIG Apps and Node". */
export const sigNames = (slugs: string[]): string => `SIG ${listed(slugs.map(sigName))}`;

const MOST_NAMED = 5;

/** A few gates by name, and many by the first few. */
export const describeChosen = (names: string[]): string =>
  listed(names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);

function settingPhrase({ default: on, locked }: State): string {
  if (on === null) return 'default not known';
  return locked ? `locked ${onOff(on)}` : `${onOff(on)} by default`;
}

/** "Beta, on by default". */
export const describeState = (state: State | null): string =>
  state ? `${STAGE_NAMES[state.stage]}, ${settingPhrase(state)}` : 'Not present';

/** "Beta · on". */
export const briefState = ({ stage, default: on, locked }: State): string =>
  on === null ? STAGE_NAMES[stage] : `${STAGE_NAMES[stage]} · ${locked ? 'locked ' : ''}${onOff(on)}`;

/** "Promoted to beta; now on by default". */
export function describeStep({ kinds, after }: Pick<Step, 'kinds' | 'after'>, downgrade = false): string {
  if (!after) return downgrade ? 'Not there yet' : 'Removed';
  if (kinds.includes('added'))
    return `${downgrade ? 'Back' : 'Added'} as ${stageWord(after.stage)}, ${settingPhrase(after)}`;
  const phrases = [
    kinds.includes('promoted') && `${downgrade ? 'back' : 'promoted'} to ${stageWord(after.stage)}`,
    kinds.includes('demoted') && `back to ${stageWord(after.stage)}`,
    kinds.includes('deprecated') && 'deprecated',
    kinds.includes('default-on') && 'now on by default',
    kinds.includes('default-off') && 'now off by default',
    kinds.includes('locked') && (after.default === null ? 'locked' : `locked ${onOff(after.default)}`),
    kinds.includes('unlocked') && 'unlocked',
  ];
  return capitalised(phrases.filter(Boolean).join('; '));
}

/** "After 1.35.2 and by 1.35.4: now off by default." */
export const describePatchStep = (step: PatchStep): string =>
  `After ${step.since} and by ${step.release}: ${lowerFirst(describeStep(step))}.`;

/** Said beside a gate's step, so that one which arrives is not taken for a feature. */
export const describeLegacy = (keeps: string): string => `A legacy switch: while on, it keeps ${keeps}.`;

export function describeFate({ kind, successor, setting, needsConfig }: Fate): string {
  return {
    'always-on': needsConfig ? 'The feature stays, and needs only its own setting.' : 'The feature stays, always on.',
    'always-off': 'What it turned on is now always off.',
    dropped: 'The feature was dropped.',
    renamed: `It was renamed to ${successor}.`,
    merged: `It was merged into ${successor}.`,
    moved: `The choice moved to ${setting}.`,
    unknown: 'The sources do not say what became of the feature.',
  }[kind];
}

/** "Beta · on", "Removed in 1.32" or "Arrives in 1.33". */
export function statusAt(gate: Pick<Gate, 'history'>, release: string): string {
  const run = runAt(gate.history, release);
  if (run) return briefState(run);
  const removed = removalsOf(gate).findLast((version) => compareVersions(version, release) <= 0);
  return removed ? `Removed in ${removed}` : `Arrives in ${firstRelease(gate)}`;
}
