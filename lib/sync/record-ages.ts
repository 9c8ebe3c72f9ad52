import { countBy } from 'es-toolkit';
import { isCutShort } from '@/lib/catalog/cut-short';
import type { Note } from '@/lib/lifecycle/model';
import { versionOrder } from '@/lib/lifecycle/version';
import type { GatePage } from '@/lib/sources/gate-pages';
import type { KepFile } from '@/lib/sources/keps';
import type { KubeadmRow } from '@/lib/sources/kubeadm-page';
import type { ReleaseDates } from '@/lib/sources/release-schedule';

/** What a record's own content says of it, beside the one that is known. */
export type Age = 'newer' | 'older' | 'cut short' | 'unknown';

/** Figures that only grow as upstream edits a record, the most telling first. */
type Progress<T> = (record: T) => number[];

const latest = (versions: (string | null)[]): number =>
  Math.max(0, ...versions.map((version) => (version ? versionOrder(version) : 0)));

function byProgress<T>(progress: Progress<T>, read: T, known: T): Age {
  const before = progress(known);
  const step = progress(read)
    .map((figure, at) => figure - before[at]!)
    .find(Boolean);
  if (!step) return 'unknown';
  return step > 0 ? 'newer' : 'older';
}

const ageBy =
  <T>(progress: Progress<T>) =>
  (read: T, known: T): Age =>
    isCutShort(read, known) ? 'cut short' : byProgress(progress, read, known);

const pageProgress: Progress<GatePage> = ({ stages, removed }) => [
  latest(stages.flatMap(({ from, to }) => [from, to])),
  Number(removed),
  stages.length,
];

/** A page that is cut in its front matter cannot be read at all. */
export function pageAge(read: GatePage, known: GatePage): Age {
  const age = byProgress(pageProgress, read, known);
  return age !== 'older' && isCutShort(read.description, known.description) ? 'cut short' : age;
}

export const kubeadmAge = ageBy<KubeadmRow>(({ stages, removedIn }) => [
  latest([removedIn, ...stages.map(({ from }) => from)]),
  stages.length,
]);

const OPEN_STATUSES = ['provisional', 'implementable'];

export const kepAge = ageBy<KepFile>(({ milestones, status }) => [
  latest(milestones.map(({ release }) => release)),
  milestones.length,
  milestones.reduce((sum, { release }) => sum + versionOrder(release), 0),
  // Every other status ends a KEP.
  OPEN_STATUSES.includes(status ?? '') ? OPEN_STATUSES.indexOf(status!) : OPEN_STATUSES.length,
]);

/** A date that is missing erases nothing, so it is no sign of a cut. Dates slip to later, not to earlier. */
export const datesAge = (read: ReleaseDates, known: ReleaseDates): Age =>
  byProgress<ReleaseDates>(
    ({ finalPatch, endOfLife }) => [latest([finalPatch]), Date.parse(endOfLife ?? known.endOfLife ?? '') || 0],
    read,
    known,
  );

/** A note has no date, but a release's list only grows. Both lists are of one source. */
export function noteAges(readNotes: Note[], knownNotes: Note[]): (read: Note, known: Note) => Age {
  const [readCount, knownCount] = [readNotes, knownNotes].map((notes) => countBy(notes, (note) => note.release));
  return (read, known) => {
    if (isCutShort(read.text, known.text)) return 'cut short';
    return readCount![read.release]! < (knownCount![read.release] ?? 0) ? 'older' : 'unknown';
  };
}
