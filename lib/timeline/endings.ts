import { REPLACEMENTS, type Fate, type Gate } from '@/lib/lifecycle/model';
import { compareVersions } from '@/lib/lifecycle/version';

/** What a removal meant for the feature, in the words of the API's `fate.kind`. */
export const ENDINGS = ['always-on', 'dropped', 'always-off', 'replaced'] as const;
export type Ending = (typeof ENDINGS)[number];

export type Ended = Pick<Gate, 'removedIn'> & { fate: Pick<Fate, 'kind'> | null };

/** Null until the gate has gone for good, and where no source says what became of it. */
export function endingAt({ removedIn, fate }: Ended, release: string): Ending | null {
  if (!fate || !removedIn || compareVersions(release, removedIn) < 0) return null;
  const kind = REPLACEMENTS.some((replacement) => replacement === fate.kind) ? 'replaced' : fate.kind;
  return ENDINGS.find((ending) => ending === kind) ?? null;
}

export const ENDING_WORDS: Record<Ending, string> = {
  'always-on': 'feature stays',
  dropped: 'feature dropped',
  'always-off': 'now always off',
  replaced: 'replaced',
};
