import type { Action, Comparison } from '@/lib/lifecycle/comparison';
import { counted } from './wording';

export const ACTION_WORDS: Record<Action, { title: string; advice: string }> = {
  delete: {
    title: 'Delete from your configs',
    advice: 'These are refused. A component that is given one will not start.',
  },
  locked: {
    title: 'Stop overriding',
    advice: 'These are locked. A component that is given the other value will not start.',
  },
  flipped: { title: 'Review the new default', advice: 'Behaviour changes unless you set these yourself.' },
  'new-on': { title: 'Review what arrives switched on', advice: 'These were not there before, and are on by default.' },
  deprecated: { title: 'Plan to stop using', advice: 'These are deprecated, and will go away.' },
  ignored: { title: 'Unset when convenient', advice: 'kubectl does not read these variables, so they do nothing.' },
  new: { title: 'Turn on if you want them', advice: 'These were not there before, and are not on by default.' },
  moved: { title: 'Nothing to do', advice: 'These changed stage or were unlocked, or changed and changed back.' },
  transient: { title: 'Came and went', advice: 'Neither end has these. They matter only on the releases between.' },
};

/** The answer to "what does this move mean?", in one line. */
export function describeComparison({ from, to, downgrade, differences }: Comparison): string {
  if (differences.length === 0) return `No gate differs between ${from.version} and ${to.version}.`;
  const count = (...actions: Action[]) => differences.filter(({ action }) => actions.includes(action)).length;
  return (
    `${downgrade ? 'Downgrading' : 'Upgrading'} from ${from.version} to ${to.version} touches ${counted(differences.length, 'gate')}: ` +
    `${count('delete', 'locked')} can stop a component from starting, and ${counted(count('flipped'), 'other default flips', 'other defaults flip')}.`
  );
}
