import { REPLACEMENTS, type Fate, type Gate } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';
import { statusAt } from '@/lib/text/wording';

/** What a removal meant for the feature, in the words of the API's `fate.kind`. */
export const ENDINGS = ['always-on', 'dropped', 'always-off', 'replaced'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Ended = Pick<Gate, 'removedIn'> & { fate: Pick<Fate, 'kind' | 'needsConfig'> | null };

/** Null until the gate has gone for good, and where no source says what became of it. */
export function endingAt({ removedIn, fate }: Ended, release: string): Ending | null {
  if (!fate || !removedIn || compareVersions(release, removedIn) < 0) return null;
  const kind = REPLACEMENTS.some((replacement) => replacement === fate.kind) ? 'replaced' : fate.kind;
  return ENDINGS.find((ending) => ending === kind) ?? null;
}

export const ENDING_NAMES: Record<Ending, string> = {
  'always-on': 'Always on',
  dropped: 'Dropped',
  'always-off': 'Always off',
  replaced: 'Replaced',
};

/** A row's status in a release: the answer, and under it what became of the gate itself. */
export function statusLines(row: Ended & Pick<Gate, 'history'>, release: string): [string, string?] {
  const ending = endingAt(row, release);
  if (!ending) return [statusAt(row, release)];
  const name = row.fate?.needsConfig ? 'Needs config' : ENDING_NAMES[ending];
  return [name, `gate removed in ${row.removedIn}`];
}

const ENDING_CLAUSES: Record<Ending, string> = {
  'always-on': 'the feature stays, with no gate',
  dropped: 'the feature was dropped',
  'always-off': 'what it turned on is now always off',
  replaced: 'another gate or a setting took its place',
};

/** To follow "removed in 1.32". */
export const describeEnding = (ending: Ending | null): string => (ending ? `; ${ENDING_CLAUSES[ending]}` : '');
