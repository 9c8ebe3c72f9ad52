import { groupBy } from 'es-toolkit';
import type { Release, UpcomingRelease } from '@/lib/lifecycle/model';
import { compareVersions, minorOf, minorRange } from '@/lib/lifecycle/version';
import type { Observation } from '@/lib/sources/observation';
import type { ReleaseDates } from '@/lib/sources/release-schedule';

/** Each observed minor's observations. Both the minors and their patches are oldest first. */
export type ObservedMinors = Map<string, Observation[]>;

export function observedMinors(observations: Observation[]): ObservedMinors {
  const sorted = observations.toSorted((a, b) => compareVersions(a.version, b.version));
  return new Map(Object.entries(groupBy(sorted, (observation) => minorOf(observation.version))));
}

/** From the first dated minor to the newest observed one. A date alone makes no new release: its gates are unknown. */
export function listReleases(minors: ObservedMinors, dates: ReleaseDates[]): Release[] {
  const observed = [...minors.keys()];
  const [oldest] = [...observed, ...dates.map(({ version }) => version)].sort(compareVersions);
  return minorRange(oldest!, observed.at(-1)!).map((version) => {
    const patches = minors.get(version) ?? [];
    const dated = dates.find((candidate) => candidate.version === version);
    return {
      version,
      date: dated?.date ?? null,
      endOfLife: dated?.endOfLife ?? null,
      finalPatch: dated?.finalPatch ?? null,
      basis: patches.at(-1)?.basis ?? 'docs',
      observed: patches.map((patch) => ({ version: patch.version, basis: patch.basis })),
    };
  });
}

export const upcomingReleases = (releases: Release[], dates: ReleaseDates[]): UpcomingRelease[] =>
  dates
    .filter(({ version }) => compareVersions(version, releases.at(-1)!.version) > 0)
    .flatMap(({ version, date, endOfLife }) => (date ? { version, date, endOfLife } : []))
    .sort((a, b) => compareVersions(a.version, b.version));
