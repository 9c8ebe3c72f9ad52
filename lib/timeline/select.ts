import type { Stage } from '@/lib/lifecycle/model';
import { firstRelease } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { findGate } from '@/lib/search/find-gate';
import type { GateMatches } from '@/lib/search/gate-matches';
import type { Places } from '@/lib/search/places';
import { FACETS, showsPlans, type Facet, type Filters } from './filters';
import { OVERDUE, type Awaited } from './future';
import { indexOf } from './lane-index';
import type { Lane, Timeline } from './lanes';

/** For each facet, how many gates each value would match, given the other filters. */
export type Counts = Record<Facet, Record<string, number>>;

export const asOf = (filters: Filters, { columns }: Pick<Timeline, 'columns'>): string =>
  filters.release ?? columns.at(-1)!.version;

const livesWithin = (lane: Lane, { from, to }: Filters): boolean =>
  (!to || compareVersions(firstRelease(lane), to) <= 0) &&
  (!from || !lane.removedIn || compareVersions(from, lane.removedIn) <= 0);

const bitOf = (facet: Facet): number => 1 << FACETS.indexOf(facet);
/** Set for a lane that fails the words, the chosen set or the range. */
const NO_FACET = 1 << FACETS.length;

/** For each lane, a bit for every facet that it fails. */
function facetFailures(laneCount: number, facets: Record<Facet, Places>, filters: Filters): Uint16Array {
  const active = FACETS.filter((facet) => filters[facet].length > 0);
  const failures = new Uint16Array(laneCount).fill(active.reduce((bits, facet) => bits | bitOf(facet), 0));
  for (const facet of active) {
    const others = ~bitOf(facet);
    for (const value of filters[facet]) for (const place of facets[facet].get(value) ?? []) failures[place]! &= others;
  }
  return failures;
}

/** How many of these lanes pass every filter but the one whose bit is `ignored`. */
function passing(places: number[], failures: Uint16Array, ignored = 0): number {
  let count = 0;
  // The hottest loop of a filter change: `for…of` takes twice as long.
  for (let at = 0; at < places.length; at++) count += +((failures[places[at]!]! & ~ignored) === 0);
  return count;
}

/** Who asks for plans sees first the lanes with one ahead, then the overdue. */
const planRank = ({ plan }: Lane): number => (plan ? +Boolean(plan.missed) : 2);

interface Selection {
  lanes: Lane[];
  counts: Counts;
  /** How many of the lanes are in a stage in a release. */
  countAt: (release: string, stage: Stage) => number;
}

/** `matches` is what the search found for `filters.q`. */
export function selectLanes(timeline: Timeline, filters: Filters, matches: GateMatches): Selection {
  const release = asOf(filters, timeline);
  const index = indexOf(timeline.lanes);
  const facets = index.facets(release, filters.involved);
  const failures = facetFailures(timeline.lanes.length, facets, filters);
  const chosen = new Set(filters.gates.map((name) => findGate(timeline.lanes, name)));
  const isWanted = (lane: Lane) => (chosen.size === 0 || chosen.has(lane)) && livesWithin(lane, filters);
  const shown: Lane[] = [];

  for (const place of index.order({ sort: filters.sort, release })) {
    const lane = timeline.lanes[place]!;
    if ((matches && !matches.has(lane.name)) || !isWanted(lane)) failures[place]! |= NO_FACET;
    else if (!failures[place]) shown.push(lane);
  }
  // Unless an order was asked for, a search puts the best matches first.
  if (matches && filters.sort === 'change')
    shown.sort((a, b) => matches.get(b.name)!.score - matches.get(a.name)!.score);
  else if (showsPlans(filters) && filters.sort === 'change') shown.sort((a, b) => planRank(a) - planRank(b));

  const countsOf = (facet: Facet) =>
    Object.fromEntries([...facets[facet]].map(([value, places]) => [value, passing(places, failures, bitOf(facet))]));
  return {
    lanes: shown,
    counts: Object.fromEntries(FACETS.map((facet) => [facet, countsOf(facet)])) as Counts,
    countAt: (version, stage) => passing(index.stages(version).get(stage) ?? [], failures),
  };
}

/** The alphas that have not come, where plans are shown and no filter asks what only a gate can answer. */
export function selectAwaited({ awaited }: Timeline, filters: Filters): Awaited[] {
  const { q, gates, sig, plan, stage, component, source, outcome } = filters;
  if (
    !showsPlans(filters) ||
    [q, gates, stage, filters.default, component, source, outcome].some(({ length }) => length > 0)
  )
    return [];
  const allows = (values: string[], value: string) => values.length === 0 || values.includes(value);
  return awaited
    .filter((alpha) => allows(sig, alpha.sig) && allows(plan, alpha.missed ? OVERDUE : alpha.release))
    .sort((a, b) => compareVersions(b.release, a.release));
}
