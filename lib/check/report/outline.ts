import { compact, groupBy, partition, uniq } from 'es-toolkit';
import { locationOf, type Notice } from '@/lib/text/places';
import { counted, listed } from '@/lib/text/wording';
import {
  allFindings,
  type Finding,
  type Hop,
  type HopNote,
  type Report,
  type Task,
  type WorkloadFinding,
} from '../model';
import { bySeverity, isDoubted, some } from './summary';

/** Equal findings or tasks, by the first of them. */
export type Cause<T> = T & { places: T[] };

const MOST = { warnings: 8, notices: 30, skipped: 3, notes: 26, places: 5 };

function causesOf<T>(items: T[], keyOf: (item: T) => unknown[]): Cause<T>[] {
  return Object.values(groupBy(items, (item) => `=${keyOf(item).join('\n')}`)).map((places) => ({
    ...places[0]!,
    places,
  }));
}

export const findingCauses = (findings: Finding[]): Cause<Finding>[] =>
  causesOf(bySeverity(findings), (one) => [
    one.label,
    one.severity,
    one.component,
    one.running,
    one.statement,
    one.fix,
  ]);

export const taskCauses = (tasks: Task[]): Cause<Task>[] => causesOf(tasks, ({ label, message }) => [label, message]);

type Place = Pick<Finding, 'file' | 'line'> & Partial<Pick<WorkloadFinding, 'object'>>;

export const objectOf = ({ object, file }: Place): string =>
  object?.name && !file.includes(object.name) ? ` (${object.kind} ${object.name})` : '';

/** An object of a running cluster has no lines. */
export const placeText = (place: Place, { live }: Report): string =>
  (live ? place.file : locationOf(place)) + objectOf(place);

export function placesText(places: Place[], report: Report, verbose: boolean): string {
  const all = uniq(places.map((place) => placeText(place, report)));
  const isCut = !verbose && all.length > MOST.places + 1;
  return listed(isCut ? [...all.slice(0, MOST.places), `${all.length - MOST.places} more`] : all);
}

export const isForEveryone = ({ concerns }: HopNote): boolean => concerns === 'everyone' || concerns === 'defaults';

/** Those for every operator all stay. Those about a gate that is on by default fill the room that is left, newest first. */
function notesInView(plan: Hop[], room: number): HopNote[] {
  const notes = plan.flatMap((hop) => hop.notes).filter(isForEveryone);
  const optional = notes.filter(({ concerns }) => concerns === 'defaults');
  const cut = optional.slice(0, Math.max(0, notes.length - room));
  return notes.filter((note) => !cut.includes(note));
}

/** A repository of templates has the same gap in every file, and that must not bury what stops a component. */
const foldedGaps = (gaps: Notice[]): Notice[] =>
  causesOf(gaps, ({ message }) => [message]).map(({ places, ...gap }) => {
    const others = uniq(places.map(({ file }) => file)).filter((file) => file && file !== gap.file) as string[];
    const named = others.length > 2 ? [others[0]!, counted(others.length - 1, 'more file')] : others;
    return others.length > 0 ? { ...gap, message: `${gap.message} So too in ${listed(named)}.` } : gap;
  });

/** What a report shows, in its order. The short one folds what needs no action into a sentence of counts. */
export function outlineOf(report: Report, verbose: boolean) {
  const { plan, skipped, defaultChanges } = report;
  const most = (count: number) => (verbose ? Infinity : count);
  const all = findingCauses(allFindings(report));
  const stops = (one: Finding) => one.severity === 'error' || isDoubted(one);
  const mild = all.filter((one) => !stops(one) && (verbose || one.severity === 'warning'));
  const causes = [...all.filter(stops), ...mild.slice(0, most(MOST.warnings))];
  const isGap = ({ gap, unread }: Notice) => Boolean(gap ?? unread);
  const [allGaps, allNotices] = partition(report.notices, isGap);
  const gaps = verbose ? allGaps : foldedGaps(allGaps);
  const notices = allNotices.filter(({ file }, position) => file === null || position < most(MOST.notices));
  const tasks = plan.flatMap(({ before, after }) => [before, after].flatMap(taskCauses)).length;
  const notes = verbose ? [] : notesInView(plan, MOST.notes - 3 * causes.length - 2 * tasks);
  const listsSkipped = skipped.length <= most(MOST.skipped);

  const hidden = all.filter((cause) => !causes.includes(cause)).flatMap(({ places }) => places);
  const otherNotes = plan
    .flatMap((hop) => hop.notes)
    .filter((note) => note.concerns !== 'input' && !notes.includes(note));
  const counts = compact([
    some(hidden.filter(({ severity }) => severity === 'warning').length, 'more warning'),
    some(hidden.filter(({ severity }) => severity === 'info').length, 'accepted gate'),
    some(listsSkipped ? 0 : skipped.length, 'skipped setting'),
    some(allNotices.length - notices.length, 'more notice'),
    some(defaultChanges.length, 'default that changes', 'defaults that change'),
    some(otherNotes.length, 'other release note'),
  ]);
  const rest = !verbose && counts.length > 0 ? `Not shown: ${listed(counts)}.` : null;
  return { gaps, causes, notes, notices, skipped: listsSkipped ? skipped : [], rest };
}

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(?![\w.-])/;

/** For text that others read: the site's page if they can reach it, else upstream's, else none. */
export const publicLink = (origin: string, path: string | null, upstream: string | null = null): string | null =>
  path && !LOOPBACK.test(origin) ? origin + path : upstream;
