import { pick } from 'es-toolkit';
import type { Run, Stage } from '@/lib/lifecycle/model';
import { firstRelease } from '@/lib/lifecycle/state';
import { compareVersions, minorsBetween } from '@/lib/lifecycle/version';
import type { GateMatches } from '@/lib/search/gate-matches';
import { counted, sigName } from '@/lib/text/wording';
import { showsPlans, type Filters } from './filters';
import { describePlanValue, releasesAfter, type Awaited } from './future';
import type { Column, Lane, Timeline } from './lanes';
import { selectAwaited, selectLanes, type Counts } from './select';

/** As much of a lane as a row draws. */
export type Row = Pick<Lane, 'name' | 'sig' | 'summary' | 'brief' | 'history' | 'removedIn' | 'fate'> &
  Partial<Pick<Lane, 'plan'>>;
export type StageTotals = Record<Stage, number> & { release: string };

export interface TimelineView {
  total: number;
  /** May stop short of `total`, where only the first screen was sent. */
  rows: Row[];
  counts: Counts;
  axis: Column[];
  /** The releases to come, where plans are shown. They are kept off `axis`, on which an open run reads as a fact. */
  future: Column[];
  totals: StageTotals[];
  awaited: Awaited[];
}

const USUAL_COLUMNS = 18;
export const PHONE_COLUMNS = 9;
const SHORT_LIST = 30;
/** So few rows are what someone looked for, and get a wide screen's axis on a phone too. */
const FEW_ROWS = 3;
/** Fills a window 1,400 px high. */
export const FIRST_SCREEN_ROWS = 36;

/** The range asked for; else the recent releases, reaching back to the chosen one and to a short list's old gates. */
function axisOf(
  columns: Column[],
  rows: Row[],
  filters: Pick<Filters, 'from' | 'to' | 'release'>,
  usualColumns: number,
): Column[] {
  const to = filters.to ?? columns.at(-1)!.version;
  const upToLast = columns.filter(({ version }) => compareVersions(version, to) <= 0);
  const lives = rows.length <= FEW_ROWS ? rows.map((row) => minorsBetween(firstRelease(row), to) + 1) : [];
  const usual = upToLast.slice(-Math.min(USUAL_COLUMNS, Math.max(usualColumns, ...lives)))[0]!.version;
  const outOfSight = (row: Row) => row.removedIn !== null && compareVersions(row.removedIn, usual) <= 0;
  const older = rows.length <= SHORT_LIST ? rows.filter(outOfSight).map(firstRelease) : [];
  const from = filters.from ?? [usual, filters.release ?? usual, ...older].sort(compareVersions)[0]!;
  return columns.filter(({ version }) => compareVersions(from, version) <= 0 && compareVersions(version, to) <= 0);
}

/** Where a span of releases lies on an axis, as indexes with the end included; null where it misses it. */
export function spanOn(axis: Column[], from: string, to: string | null): { start: number; end: number } | null {
  const start = Math.max(0, minorsBetween(axis[0]!.version, from));
  const end = Math.min(axis.length - 1, to === null ? Infinity : minorsBetween(axis[0]!.version, to));
  return start <= end ? { start, end } : null;
}

/** At which ends the axis cuts a run short. */
export const cutsOf = ({ from, to }: Pick<Run, 'from' | 'to'>, axis: Column[], newest: string) => ({
  start: compareVersions(from, axis[0]!.version) < 0,
  end: compareVersions(axis.at(-1)!.version, to ?? newest) < 0,
});

export function viewOf(
  timeline: Timeline,
  filters: Filters,
  matches: GateMatches,
  usualColumns = USUAL_COLUMNS,
): TimelineView {
  const { lanes, counts, countAt } = selectLanes(timeline, filters, matches);
  const newest = timeline.columns.at(-1)!.version;
  const toCome = showsPlans(filters) && (filters.to ?? newest) === newest ? releasesAfter(newest) : [];
  const future = toCome.map((version): Column => ({ version, basis: 'plan', supported: false }));
  const axis = axisOf(timeline.columns, lanes, filters, usualColumns - future.length);
  const totals = axis.map(({ version: release }) => ({
    release,
    alpha: countAt(release, 'alpha'),
    beta: countAt(release, 'beta'),
    ga: countAt(release, 'ga'),
    deprecated: countAt(release, 'deprecated'),
  }));
  return { total: lanes.length, rows: lanes, counts, axis, future, totals, awaited: selectAwaited(timeline, filters) };
}

/** What the server sends with the page: enough to draw it before the lanes arrive. */
export const firstScreenOf = (view: TimelineView): TimelineView => ({
  ...view,
  rows: view.rows
    .slice(0, FIRST_SCREEN_ROWS)
    .map((row) => ({ ...pick(row, ['name', 'sig', 'brief', 'history', 'removedIn', 'fate', 'plan']), summary: null })),
});

const FEWEST_COLUMNS = 10;

/** The axis for one gate: its whole life, with enough around it that a short one keeps its scale. */
export function axisAround(row: Pick<Row, 'history' | 'removedIn'>, columns: Column[]): Column[] {
  const { start, end } = spanOn(columns, firstRelease(row), row.removedIn)!;
  const from = Math.max(0, Math.min(start, end + 1 - FEWEST_COLUMNS));
  return columns.slice(from, Math.max(end + 1, from + FEWEST_COLUMNS));
}

/** "29 gates owned by SIG Apps". */
export function describeSelection(total: number, { gates, sig, involved, source, plan }: Filters): string {
  const sigs = sig.length > 3 ? `${sig.length} SIGs` : `SIG ${sig.map(sigName).join(' or ')}`;
  const owners = sig.length > 0 ? ` ${involved ? 'involving' : 'owned by'} ${sigs}` : '';
  const planned = plan.length > 0 ? `, ${plan.map(describePlanValue).join(' or ')}` : '';
  return `${counted(total, 'gate')}${gates.length > 0 ? ' of a chosen set' : ''}${owners}${source.join() === 'articles' ? ' in the community articles' : ''}${planned}`;
}
