import { mergeFacts } from '@/lib/catalog/merge';
import { inputsOf } from '@/lib/db/stored';
import { writeCatalog, type Written } from '@/lib/db/write';
import { minorOf } from '@/lib/lifecycle/version';
import type { Problem } from '@/lib/sources/reading';
import type { ReleaseDates } from '@/lib/sources/release-schedule';
import { readListedGates, withListedIn } from './listed-gates';
import { observeInTurn, type Known } from './observe';
import type { Upstream } from './read-checkouts';
import type { TaggedList } from './tags';

/** A tag dates a minor only where nothing else does. */
export function datesFromTags(lists: TaggedList[], known: ReleaseDates[]): ReleaseDates[] {
  const dated = new Set(known.filter(({ date }) => date).map(({ version }) => version));
  return lists
    .map(({ version, minorDate }) => ({
      version: minorOf(version),
      date: minorDate,
      endOfLife: null,
      finalPatch: null,
    }))
    .filter(({ version, date }) => date && !dated.has(version));
}

/** Adds what was read to what earlier syncs stored, in one transaction. Nothing stored is ever dropped. */
export async function storeUpstream(
  { facts, lists }: Upstream,
  gates: Known['gates'],
): Promise<Written & { problems: Problem[] }> {
  const problems: Problem[] = [];
  const written = await writeCatalog((stored, bundle) => {
    const { observations, dates } = inputsOf(bundle, stored);
    const listed = withListedIn(readListedGates(), [...stored.superseded.observations, ...stored.synced.observations]);
    const observed = observeInTurn(lists, { observations, gates, listed });
    problems.push(...observed.problems);
    const read = { ...facts, observations: observed.records, dates: [...datesFromTags(lists, dates), ...facts.dates] };
    return { synced: mergeFacts(stored.synced, read) };
  });
  return { ...written, problems };
}
