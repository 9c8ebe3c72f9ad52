import { attempt, groupBy, isEqual } from 'es-toolkit';
import { WAY_UP } from '@/lib/lifecycle/kep-story';
import type { Kep, PlanRevision } from '@/lib/lifecycle/model';
import { parseKep, type KepFile } from '@/lib/sources/keps';
import { git, linesOf } from './git';

const plannedIn = ({ milestones }: Pick<Kep, 'milestones'>) =>
  milestones.filter(({ stage }) => WAY_UP.some((one) => one === stage));

// What reached the main branch, and only the commits that touch a milestone's line.
const LOG = [
  ...['log', '--reverse', '--first-parent', '--no-show-signature', '--no-renames', '--diff-filter=AM', '--name-only'],
  ...['--format=%x00%H %cs', '-G^[[:space:]]*(alpha|beta|stable|milestone):', '--', 'keps/**/kep.yaml'],
];

/** The revisions that came after the known ones. Rejects where the clone lacks the files of its history. */
export async function revisionsInHistory(repository: string, known: PlanRevision[]): Promise<PlanRevision[]> {
  if ((await git(repository, ['rev-parse', '--is-shallow-repository'])).trim() === 'true') return [];
  const last = new Map(known.filter(({ commit }) => commit).map((revision) => [revision.kep, revision]));
  const found: PlanRevision[] = [];
  for (const entry of (await git(repository, LOG)).split('\0').slice(1)) {
    const [heading = '', ...files] = linesOf(entry);
    const [hash = '', date = ''] = heading.split(' ');
    for (const file of files) {
      const number = Number.parseInt(file.split('/').at(-2)!);
      if (!number || date < (last.get(number)?.date ?? '')) continue;
      const text = await git(repository, ['cat-file', 'blob', `${hash}:${file}`]);
      const [, kep] = attempt(() => parseKep(text, file));
      if (!kep || isEqual(plannedIn(kep), last.get(number)?.milestones ?? [])) continue;
      found.push({ kep: number, date, commit: hash.slice(0, 12), milestones: plannedIn(kep) });
      last.set(number, found.at(-1)!);
    }
  }
  return found;
}

/** A plan that has changed with no commit to show for it is dated by when it was seen. */
export function revisionsSeen(
  read: KepFile[],
  known: KepFile[],
  revisions: PlanRevision[],
  date: string,
): PlanRevision[] {
  const [before, history] = [groupBy(known, ({ number }) => number), groupBy(revisions, ({ kep }) => kep)];
  return read.flatMap((kep) => {
    const milestones = plannedIn(kep);
    const last = history[kep.number]?.at(-1);
    const earlier = [...(before[kep.number] ?? []), last ?? { milestones: [] }].map(plannedIn);
    const isNews = kep.number > 0 && !earlier.some((other) => isEqual(other, milestones));
    return isNews ? { kep: kep.number, date: last && last.date > date ? last.date : date, commit: '', milestones } : [];
  });
}
