import { memoize, range } from 'es-toolkit';
import type { Stage } from '../model';
import { firstRelease, runAt } from '../state';
import { haystackOf } from '../text-match';
import { compareVersions, versionOrder } from '../version';
import { onOff } from '../wording';
import type { Facet, Sort, SortKey } from './filters';
import type { Lane, Timeline } from './lanes';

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

function stageAt(lane: Lane, release: string): string[] {
  const run = runAt(lane.history, release);
  return run ? [run.stage] : compareVersions(firstRelease(lane), release) < 0 ? ['removed'] : [];
}

function defaultAt(lane: Lane, release: string): string[] {
  const on = runAt(lane.history, release)?.default ?? null;
  return on === null ? [] : [onOff(on)];
}

const latestChange = (lane: Lane, release: string): string | undefined =>
  lane.changedIn.findLast((changed) => compareVersions(changed, release) <= 0);

// Lanes arrive by name and the sort is stable, so equals stay in that order.
const SORT_VALUES: Record<SortKey, (lane: Lane, place: number, release: string) => number | string> = {
  name: (_, place) => place,
  sig: (lane) => lane.sig,
  first: (lane) => versionOrder(firstRelease(lane)),
  change: (lane, _, release) => -versionOrder(latestChange(lane, release) ?? '0'),
};

/** For each value of a facet, the places in `Timeline.lanes` of the lanes that have it. */
export type Places = Map<string, number[]>;

function newIndex(lanes: Lane[]) {
  function placesBy(valuesOf: (lane: Lane) => string[]): Places {
    const places: Places = new Map();
    lanes.forEach((lane, place) => {
      for (const value of valuesOf(lane)) (places.get(value) ?? places.set(value, []).get(value)!).push(place);
    });
    return places;
  }

  const sigs = memoize((involved: boolean) => placesBy((lane) => [lane.sig, ...(involved ? lane.involvedSigs : [])]));
  const stages = memoize((release: string) => placesBy((lane) => stageAt(lane, release)));
  const defaults = memoize((release: string) => placesBy((lane) => defaultAt(lane, release)));
  const lasting = {
    component: placesBy((lane) => lane.components),
    source: placesBy((lane) => lane.sources),
    outcome: placesBy(outcomesOf),
  };

  const order = memoize(
    ({ sort, release }: { sort: Sort; release: string }) => {
      const values = lanes.map((lane, place) => SORT_VALUES[sort.replace('-', '') as SortKey](lane, place, release));
      const direction = sort.startsWith('-') ? -1 : 1;
      return range(lanes.length).sort(
        (a, b) => direction * (values[a]! < values[b]! ? -1 : +(values[a]! > values[b]!)),
      );
    },
    { getCacheKey: ({ sort, release }) => (sort.endsWith('change') ? sort + release : sort) },
  );

  const facets = (release: string, involved: boolean): Record<Facet, Places> => ({
    sig: sigs(involved),
    stage: stages(release),
    default: defaults(release),
    ...lasting,
  });

  return { facets, stages, order, haystacks: lanes.map(haystackOf) };
}

const indexes = new WeakMap<Timeline, ReturnType<typeof newIndex>>();

/** What filtering needs to know of the lanes, worked out once. It grows with the releases, never with the requests. */
export const indexOf = (timeline: Timeline) =>
  indexes.get(timeline) ?? indexes.set(timeline, newIndex(timeline.lanes)).get(timeline)!;
