import { uniqBy } from 'es-toolkit';
import type { UpcomingRelease } from '@/lib/lifecycle/model';
import type { Outlook, PlannedStep } from '@/lib/lifecycle/outlook';
import { describeDate } from './dates';
import { counted, stageWord } from './wording';

/** The first line of the page of a release that is dated but not observed. */
export function describeOutlook({ version, date, pastDue, plans, expected, overdue }: Outlook): string {
  const when = `${version} ${pastDue ? 'was' : 'is'} scheduled for ${describeDate(date)}, ${pastDue ? 'but' : 'and'} its gates have not been observed.`;
  const keps = counted(uniqBy(plans, ({ kep }) => kep.number).length, 'KEP plans', 'KEPs plan');
  const removals = counted(expected.length, 'removal is', 'removals are');
  return `${when} ${keps} a step for it, ${removals} expected, and ${overdue.length} ${overdue.length === 1 ? 'is' : 'are'} overdue.`;
}

export const outlookCaveat = ({ version, newest }: Outlook): string =>
  `None of this is fact: plans often slip, and removals are estimates. The newest release known here is ${newest}; “gatewatch sync” adds ${version} once it is tagged.`;

export const OUTLOOK_WORDS = {
  plans: { title: 'What the KEPs plan', intro: 'Targets as the KEPs state them. Any of them may have slipped.' },
  expected: { title: 'Removals that are expected', intro: 'By the usual time from a lock to a removal, these go now.' },
  overdue: {
    title: 'Removals that are overdue',
    intro: 'By the same measure these would have gone already. They may go in this release or a later one.',
  },
};

/** "Planned for beta". */
export const describePlannedStep = ({ stage }: PlannedStep): string =>
  stage === 'removed' || stage === 'deprecated' ? `Planned to be ${stage}` : `Planned for ${stageWord(stage)}`;

/** Why there is no answer about it. */
export const describeUnobserved = ({ version, date }: UpcomingRelease, newest: string): string =>
  `${version} has a scheduled date, ${describeDate(date)}, but its gates have not been observed. The newest release known here is ${newest}; “gatewatch sync” adds ${version} once it is tagged.`;
