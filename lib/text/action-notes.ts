import { counted } from './wording';

export const actionNotesTitle = (downgrade = false): string => `Read before you ${downgrade ? 'downgrade' : 'upgrade'}`;

/** Introduces the action-required notes on a way. */
export function describeActionNotes(count: number, downgrade = false): string {
  if (count === 0) return 'No release note on the way is marked as requiring action.';
  return downgrade
    ? `Going back undoes ${counted(count, 'change')} that required action on the way up.`
    : `${counted(count, 'release note on the way requires', 'release notes on the way require')} action.`;
}
