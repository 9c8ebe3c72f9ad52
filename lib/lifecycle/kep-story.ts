import { minBy } from 'es-toolkit';
import type { Gate, Kep, PlanRevision, Release } from './model';
import { isPlaceholder, type Milestone, type PlanSources } from './plan-reading';
import { plansIn, type AwaitedAlpha } from './plans';
import { newestRelease } from './releases';
import { versionOrder } from './version';

export const WAY_UP = ['alpha', 'beta', 'ga'] as const;

/** One stage of a KEP: what was planned for it first and last, and when its first gate got there. */
export interface StageStory {
  stage: (typeof WAY_UP)[number];
  /** Each release that was named for it before it happened, in turn. */
  planned: string[];
  happened: (Pick<Release, 'version' | 'date' | 'basis'> & { gate: string }) | null;
}

export interface KepStory {
  kep: Kep;
  gates: Gate[];
  /** Oldest first. */
  revisions: PlanRevision[];
  stages: StageStory[];
  awaited: AwaitedAlpha | null;
}

export function storyOf(kep: Kep, catalog: PlanSources): KepStory {
  const { reader, awaited } = plansIn(catalog);
  const [gates, revisions] = [reader.gatesOf(kep.number), reader.revisionsOf(kep.number)];
  const newest = newestRelease(catalog.releases).version;
  const stages = WAY_UP.map((stage): StageStory => {
    const arrivals = gates.flatMap(({ name, history }) =>
      history.flatMap((run) => (run.stage === stage ? { gate: name, version: run.from } : [])),
    );
    const first = minBy(arrivals, ({ version }) => versionOrder(version));
    const release = catalog.releases.find(({ version }) => version === first?.version);
    const isNamed = (one: Milestone) => one.stage === stage && !isPlaceholder(one, newest);
    const named = revisions
      .filter(({ date }) => !release?.date || date < release.date)
      .flatMap(({ milestones }) => milestones.find(isNamed)?.release ?? []);
    return {
      stage,
      planned: named.filter((one, at) => one !== named[at - 1]),
      happened: first && release ? { ...first, date: release.date, basis: release.basis } : null,
    };
  });
  return { kep, gates, revisions, stages, awaited: awaited.find((one) => one.kep.number === kep.number) ?? null };
}
