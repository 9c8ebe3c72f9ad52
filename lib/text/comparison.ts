import type { Action, Comparison, Difference } from '@/lib/lifecycle/comparison';
import type { Target } from '@/lib/lifecycle/releases';
import { describeActionNotes } from './action-notes';
import { counted, listed, sigNames } from './wording';

/** Each is safe to follow while the release that is being left still runs. */
export const ACTION_WORDS: Record<Action, { title: string; advice: string }> = {
  delete: {
    title: 'Delete from your configs',
    advice:
      'A component that is given one of these will not start after the move. Keep a setting for as long as it differs from the default of a release that you run: the upgrade check says when each can go.',
  },
  forced: {
    title: 'Behaviour changes, and cannot be switched back',
    advice:
      'The default flips and the gate is locked, so a component that is given today’s default will not start after the move. Try the new behaviour on a test cluster first.',
  },
  locked: {
    title: 'Stop overriding',
    advice:
      'These are locked after the move, and a component that is given the other value will not start. If you override one today, try the locked behaviour on a test cluster first.',
  },
  flipped: {
    title: 'Review the new default',
    advice: 'Behaviour changes unless you set these yourself. Keep any setting that you have until the move is done.',
  },
  legacy: {
    title: 'See whether you rely on the old behaviour',
    advice:
      'These are legacy switches, not features: each keeps an old behaviour while it is on. Where one arrives switched off, that behaviour ends with the move. Do not set one before its release runs: it would be refused.',
  },
  'new-on': {
    title: 'Review what arrives switched on',
    advice: 'These are on by default after the move. Do not set one before its release runs: it would be refused.',
  },
  read: {
    title: 'Read the note first',
    advice: 'These need no change to their setting, but a release note on each requires action.',
  },
  deprecated: {
    title: 'Plan to stop using',
    advice: 'These are deprecated, and will go away. A setting keeps working until its gate is locked or removed.',
  },
  ignored: {
    title: 'Unset when convenient',
    advice: 'After the move, kubectl does not read these variables. Keep them while you use a kubectl that does.',
  },
  new: {
    title: 'Turn on if you want them',
    advice: 'These are off by default. Set one only after the move: the release that you run today refuses it.',
  },
  moved: { title: 'Nothing to do', advice: 'These changed stage or were unlocked, or changed and changed back.' },
  transient: { title: 'Came and went', advice: 'Neither end has these. They matter only on the releases between.' },
};

/** Names the observed patches that stand for these versions. Null where none stands for another version. */
export function describeObserved(...targets: Pick<Target, 'version' | 'observed'>[]): string | null {
  const patches = [...new Set(targets.flatMap(({ observed }) => observed ?? []))];
  const standsIn = targets.some(({ version, observed }) => observed && observed !== version);
  return standsIn ? `Judged by ${listed(patches)}.` : null;
}

/** The answer to "what does this move mean?", in one line. */
export function describeComparison({
  from,
  to,
  downgrade,
  differences,
  actionNotes,
}: Omit<Comparison, 'differences'> & { differences: Pick<Difference, 'before' | 'action' | 'flips'>[] }): string {
  // A gate that the release being left lacks is in nobody's config yet.
  const count = (...actions: Action[]) =>
    differences.filter(({ before, action }) => before && actions.includes(action)).length;
  const [stopping, flips] = [count('delete', 'forced', 'locked'), differences.filter((one) => one.flips).length];
  const answer =
    differences.length === 0
      ? `No gate differs between ${from.version} and ${to.version}.`
      : `${downgrade ? 'Downgrading' : 'Upgrading'} from ${from.version} to ${to.version} touches ${counted(differences.length, 'gate')}: ` +
        `${stopping || 'none'} can stop a component from starting, and ${flips || 'no'} ${flips > 1 ? 'defaults flip' : 'default flips'}.`;
  const notes = actionNotes.length > 0 && describeActionNotes(actionNotes, downgrade);
  return [answer, notes, describeObserved(from, to)].filter(Boolean).join(' ');
}

export const comparisonTitle = (from: string, to: string, sigs: string[]): string =>
  `Kubernetes ${from} to ${to}${sigs.length > 0 ? ` for ${sigNames(sigs)}` : ''}`;

/** For a gate whose own steps do not show it, because it is gone by the end. */
export const describeUnseenFlip = ({ before, after, flips }: Pick<Difference, 'before' | 'after' | 'flips'>) =>
  flips && before && !after && `Behaviour changes: it is ${before.default ? 'on' : 'off'} by default before the move.`;
