import type { Stage } from '../model';
import { firstRelease, runAt } from '../state';
import { MATCH, textMatcher } from '../text-match';
import { compareVersions, versionOrder } from '../version';
import { onOff } from '../wording';
import { FACETS, type Facet, type Filters, type SortKey } from './filters';
import type { Lane, Timeline } from './lanes';

/** For each facet, how many gates each value would match, given the other filters. */
export type Counts = Record<Facet, Record<string, number>>;

export const asOf = (filters: Filters, { columns }: Pick<Timeline, 'columns'>): string =>
  filters.release ?? columns.at(-1)!.version;

/** Null for a gate that is still on its way, or that began as GA or deprecated and so never had one to go. */
export function outcomeOf({ history, removedIn }: Pick<Lane, 'history' | 'removedIn'>): 'ga' | 'never-ga' | null {
  if (history[0]!.stage !== 'alpha' && history[0]!.stage !== 'beta') return null;
  return history.some(({ stage }) => stage === 'ga') ? 'ga' : removedIn ? 'never-ga' : null;
}

function outcomesOf(lane: Lane): string[] {
  const hasLeft = (stage: Stage) => lane.history.findLast((run) => run.stage === stage)?.to;
  return [outcomeOf(lane), hasLeft('alpha') && 'left-alpha', hasLeft('beta') && 'left-beta'].filter(
    (outcome) => typeof outcome === 'string',
  );
}

function facetValues(lane: Lane, release: string, involved: boolean): Record<Facet, string[]> {
  const run = runAt(lane.history, release);
  return {
    sig: involved ? [lane.sig, ...lane.involvedSigs] : [lane.sig],
    stage: run ? [run.stage] : compareVersions(firstRelease(lane), release) < 0 ? ['removed'] : [],
    default: run && run.default !== null ? [onOff(run.default)] : [],
    component: lane.components,
    source: lane.sources,
    outcome: outcomesOf(lane),
  };
}

const REMEMBERED_VIEWS = 6;
const remembered = new WeakMap<Timeline, Map<string, Record<Facet, string[]>[]>>();

/** Each lane's facet values. They are kept for a few releases, since most filter changes leave them as they are. */
function facetTable(timeline: Timeline, release: string, involved: boolean) {
  const tables = remembered.get(timeline) ?? remembered.set(timeline, new Map()).get(timeline)!;
  const key = `${release} ${involved}`;
  if (!tables.has(key)) {
    if (tables.size >= REMEMBERED_VIEWS) tables.clear();
    tables.set(
      key,
      timeline.lanes.map((lane) => facetValues(lane, release, involved)),
    );
  }
  return tables.get(key)!;
}

const livesWithin = (lane: Lane, { from, to }: Filters): boolean =>
  (!to || compareVersions(firstRelease(lane), to) <= 0) &&
  (!from || !lane.removedIn || compareVersions(from, lane.removedIn) <= 0);

export const latestChange = (lane: Lane, release: string): string | undefined =>
  lane.changedIn.findLast((changed) => compareVersions(changed, release) <= 0);

// Lanes arrive by name and the sort is stable, so equals stay in that order.
const SORT_VALUES: Record<SortKey, (lane: Lane, index: number, release: string) => number | string> = {
  name: (_, index) => index,
  sig: (lane) => lane.sig,
  first: (lane) => versionOrder(firstRelease(lane)),
  change: (lane, _, release) => -versionOrder(latestChange(lane, release) ?? '0'),
};

export function selectLanes(timeline: Timeline, filters: Filters): { lanes: Lane[]; counts: Counts } {
  const release = asOf(filters, timeline);
  const table = facetTable(timeline, release, filters.involved);
  const matchText = textMatcher(filters.q);
  const counts = Object.fromEntries(FACETS.map((facet) => [facet, {}])) as Counts;
  const active = FACETS.filter((facet) => filters[facet].length > 0);
  const sortValue = SORT_VALUES[filters.sort.replace('-', '') as SortKey];
  const rows: { lane: Lane; match: number; value: number | string }[] = [];

  timeline.lanes.forEach((lane, index) => {
    const match = matchText(lane);
    if (match === MATCH.none || !livesWithin(lane, filters)) return;
    const values = table[index]!;
    const failed = active.filter((facet) => !values[facet].some((value) => filters[facet].includes(value)));
    if (failed.length > 1) return;
    for (const facet of failed.length === 1 ? failed : FACETS) {
      for (const value of values[facet]) counts[facet][value] = (counts[facet][value] ?? 0) + 1;
    }
    // Unless an order was asked for, a search puts the gates that it names before those that mention it.
    if (failed.length === 0)
      rows.push({ lane, match: filters.sort === 'change' ? match : 0, value: sortValue(lane, index, release) });
  });

  const direction = filters.sort.startsWith('-') ? -1 : 1;
  rows.sort((a, b) => a.match - b.match || direction * (a.value < b.value ? -1 : a.value > b.value ? 1 : 0));
  return { lanes: rows.map(({ lane }) => lane), counts };
}
