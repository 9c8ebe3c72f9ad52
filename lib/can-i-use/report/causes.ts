import { groupBy, partition } from 'es-toolkit';
import type { NotJudged, Use } from '../model';
import { fails } from '../outcome';

/** Entries of which the same is said, in the order of the input. */
export type Shared<Entry> = [Entry, ...Entry[]];

const shared = <Entry>(entries: Entry[], keyOf: (entry: Entry) => unknown[]) =>
  Object.values(groupBy(entries, (entry) => JSON.stringify(keyOf(entry)))) as Shared<Entry>[];

/** The uses by cause, those that fail first. */
export const causesOf = (uses: Use[]): Shared<Use>[] =>
  partition(
    shared(uses, (use) => [use.label, use.outcomes, use.ineffective, use.turnOn, use.worksFrom, use.isDefault]),
    ([first]) => fails(first),
  ).flat();

export const reasonsOf = (notJudged: NotJudged[]): Shared<NotJudged>[] => shared(notJudged, ({ reason }) => [reason]);
