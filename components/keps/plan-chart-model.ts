import { WAY_UP, type KepStory } from '@/lib/lifecycle/kep-story';
import type { Release } from '@/lib/lifecycle/model';
import { isPlaceholder } from '@/lib/lifecycle/plan-reading';

type Stage = (typeof WAY_UP)[number];

/** A time, and a minor's number. */
interface Point {
  time: number;
  minor: number | null;
}

export interface PlanChartModel {
  stages: { stage: Stage; plan: Point[]; happened: Point | null }[];
  /** Each release on its date. A plan under this line is in the past. */
  releases: Point[];
  times: [number, number];
  minors: [number, number];
}

const minorNumber = (version: string) => Number(version.split('.')[1]);
const MARGIN_MS = 45 * 86_400_000;

/** Null where nothing was planned before it happened. A stage's line ends where the stage came. */
export function planChartOf({ revisions, stages }: KepStory, releases: Release[], asOf: string): PlanChartModel | null {
  const newest = releases.at(-1)!.version;
  const drawn = stages
    .filter(({ planned }) => planned.length > 0)
    .map(({ stage, happened }) => {
      const end = Date.parse(happened?.date ?? asOf);
      const plan = revisions
        .filter(({ date }) => Date.parse(date) <= end)
        .map(({ date, milestones }): Point => {
          const named = milestones.find((one) => one.stage === stage && !isPlaceholder(one, newest));
          return { time: Date.parse(date), minor: named ? minorNumber(named.release) : null };
        });
      return {
        stage,
        plan: [...plan, { time: end, minor: plan.at(-1)!.minor }],
        happened: happened?.date ? { time: end, minor: minorNumber(happened.version) } : null,
      };
    });
  const points = drawn.flatMap(({ plan, happened }) => [...plan, happened ?? []].flat());
  if (points.length === 0) return null;
  const [times, minors] = [points.map(({ time }) => time), points.flatMap(({ minor }) => minor ?? [])];
  return {
    stages: drawn,
    releases: releases.flatMap(({ version, date }) =>
      date ? { time: Date.parse(date), minor: minorNumber(version) } : [],
    ),
    times: [Math.min(...times) - MARGIN_MS, Math.max(...times) + MARGIN_MS],
    minors: [Math.min(...minors) - 1, Math.max(...minors) + 1],
  };
}
