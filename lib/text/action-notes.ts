import type { Audience, Note } from '@/lib/lifecycle/model';
import { counted } from './wording';

export const actionNotesTitle = (downgrade = false): string => `Read before you ${downgrade ? 'downgrade' : 'upgrade'}`;

export const AUDIENCE_NAMES: Record<Audience, string> = {
  operator: 'operators',
  'app-developer': 'application developers',
  'extension-author': 'authors of plugins and clients',
};

/** Introduces the notes that `actionNotesOn` finds. */
export function describeActionNotes(notes: Pick<Note, 'downgrade' | 'actionRequired'>[], downgrade = false): string {
  if (notes.length === 0) return 'No release note on the way is marked as requiring action.';
  if (!downgrade)
    return `${counted(notes.length, 'release note on the way requires', 'release notes on the way require')} action.`;
  const risks = notes.filter((note) => note.downgrade).length;
  const undone = notes.length - risks;
  return [
    risks > 0 && `${counted(risks, 'release note warns', 'release notes warn')} of a risk in going back.`,
    undone > 0 &&
      `${risks > 0 ? 'It also' : 'Going back'} undoes ${counted(undone, 'change')} that required action on the way up.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A note as a downgrade shows it: what is at risk stands before its gist. */
export const withRisk = <T extends Note>(note: T, downgrade: boolean): T =>
  downgrade && note.downgrade ? { ...note, gist: `On a downgrade: ${note.downgrade} ${note.gist ?? ''}`.trim() } : note;
