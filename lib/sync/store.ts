import { mergeFacts } from '@/lib/catalog/merge';
import { inputsOf } from '@/lib/db/stored';
import { writeCatalog, type Written } from '@/lib/db/write';
import { isoDate } from '@/lib/lifecycle/releases';
import { minorOf } from '@/lib/lifecycle/version';
import type { Problem } from '@/lib/sources/reading';
import type { ReleaseDates } from '@/lib/sources/release-schedule';
import { keepNewer, type Kept } from './keep-newer';
import { readListedGates, withListedIn } from './listed-gates';
import { observeInTurn, type Known } from './observe';
import { revisionsSeen } from './plan-history';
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
  upstream: Upstream,
  gates: Known['gates'],
): Promise<Written & { problems: Problem[]; kept: Kept[] }> {
  const problems: Problem[] = [];
  const kept: Kept[] = [];
  const written = await writeCatalog((stored, bundle) => {
    const known = inputsOf(bundle, stored);
    const listed = withListedIn(readListedGates(), [...stored.superseded.observations, ...stored.synced.observations]);
    const observed = observeInTurn(upstream.lists, { observations: known.observations, gates, listed });
    const newest = keepNewer(upstream, known, stored.commits);
    problems.push(...observed.problems);
    kept.push(...newest.kept);
    const dates = [...datesFromTags(upstream.lists, known.dates), ...newest.facts.dates];
    const inHistory = upstream.facts.planRevisions;
    const seenOn = isoDate(new Date(1000 * (upstream.commitTimes.enhancements ?? Date.now() / 1000)));
    const seen = revisionsSeen(newest.facts.keps, known.keps, [...known.planRevisions, ...inHistory], seenOn);
    const read = { ...newest.facts, observations: observed.records, dates, planRevisions: [...inHistory, ...seen] };
    return { synced: mergeFacts(stored.synced, read), commits: newest.commits };
  });
  return { ...written, problems, kept };
}
