import { compact, memoize, range } from 'es-toolkit';
import { outcomeOf } from '@/lib/lifecycle/insights';
import type { Stage } from '@/lib/lifecycle/model';
import { oncePer } from '@/lib/lifecycle/once-per';
import { firstRelease, runAt } from '@/lib/lifecycle/state';
import { compareVersions, minorsBetween, versionOrder } from '@/lib/lifecycle/version';
import { placesBy, type Places } from '@/lib/search/places';
import { onOff } from '@/lib/text/wording';
import { endingAt } from './endings';
import type { Facet, Sort, SortKey } from './filters';
import { planValues } from './future';
import type { Lane } from './lanes';

function outcomesOf(lane: Lane): string[] {
  const hasLeft = (stage: Stage) => lane.history.findLast((run) => run.stage === stage)?.to;
  return [outcomeOf(lane), hasLeft('alpha') && 'left-alpha', hasLeft('beta') && 'left-beta'].filter(
    (outcome) => typeof outcome === 'string',
  );
}

function stageAt(lane: Lane, release: string): string[] {
  const run = runAt(lane.history, release);
  if (run) return [run.stage];
  return compareVersions(firstRelease(lane), release) < 0 ? compact(['removed', endingAt(lane, release)]) : [];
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
  // Of those that changed together, the oldest has the most to show.
  change: (lane, _, release) =>
    minorsBetween(latestChange(lane, release) ?? '1.0', release) + minorsBetween('1.0', firstRelease(lane)) / 1000,
};

/** What filtering needs to know of the lanes. It grows with the releases, never with the requests. */
export const indexOf = oncePer((lanes: Lane[]) => {
  const sigs = memoize((involved: boolean) =>
    placesBy(lanes, (lane) => [lane.sig, ...(involved ? lane.involvedSigs : [])]),
  );
  const stages = memoize((release: string) => placesBy(lanes, (lane) => stageAt(lane, release)));
  const defaults = memoize((release: string) => placesBy(lanes, (lane) => defaultAt(lane, release)));
  const lasting = {
    component: placesBy(lanes, (lane) => lane.components),
    source: placesBy(lanes, (lane) => lane.sources),
    outcome: placesBy(lanes, outcomesOf),
    plan: placesBy(lanes, (lane) => planValues(lane.plan)),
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

  return { facets, stages, order };
});
