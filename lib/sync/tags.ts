import { attempt, union, uniqBy } from 'es-toolkit';
import type { Release } from '@/lib/lifecycle/model';
import { isoDate, supportOf } from '@/lib/lifecycle/releases';
import { compareVersions, minorOf } from '@/lib/lifecycle/version';
import { FEATURE_LIST_PATHS, parseFeatureList } from '@/lib/sources/feature-list';
import { FEATURE_TABLE_PATH, parseFeatureTable } from '@/lib/sources/feature-table';
import { reasonOf, type Reading } from '@/lib/sources/reading';
import { git, GitError, linesOf } from './git';
import type { GateFiles } from './observe';

export interface TaggedList extends GateFiles {
  /** When the minor's first release was tagged, if the repository has that tag. */
  minorDate: string | null;
  /** Why the tag's table could not be read. The list serves without it. */
  tableFault: string | null;
}

export const tagOf = (version: string): string => `refs/tags/v${version}`;
export const firstPatchOf = (version: string): string => `${minorOf(version)}.0`;

/** The releases in a listing of refs. An alpha, a beta or a release candidate is none. */
export const releasesIn = (refs: string): string[] =>
  linesOf(refs).flatMap((line) => /refs\/tags\/v(1\.\d{1,3}\.\d{1,3})$/.exec(line)?.[1] ?? []);

/** The newest patch of each minor that is new or still supported, and what is so far only provisional. Oldest first. */
export function versionsToRead(tagged: string[], releases: Release[], today: string): string[] {
  const isCurrent = (version: string) => {
    const release = releases.find((candidate) => candidate.version === minorOf(version));
    if (!release) return compareVersions(minorOf(version), releases.at(-1)!.version) > 0;
    return release.basis === 'provisional' || supportOf(release, today) !== 'end-of-life';
  };
  const newestFirst = tagged.toSorted((a, b) => compareVersions(b, a));
  // Left as it is, a provisional observation would make its errors look like changes between patches.
  const provisional = releases
    .flatMap(({ observed }) => observed)
    .flatMap(({ version, basis }) => (basis === 'provisional' && tagged.includes(version) ? version : []));
  return union(uniqBy(newestFirst, minorOf).filter(isCurrent), provisional).sort(compareVersions);
}

export const taggedReleases = async (repository: string): Promise<string[]> =>
  releasesIn(await git(repository, ['for-each-ref', '--format=%(refname)', 'refs/tags']));

/** Reads git's objects, so the work tree may be at any commit, or missing. */
export async function readTaggedList(repository: string, version: string, mayFetch = false): Promise<TaggedList> {
  async function textOf(paths: string[]): Promise<string | undefined> {
    const [file] = linesOf(await git(repository, ['ls-tree', '--name-only', tagOf(version), ...paths]));
    return file && git(repository, ['cat-file', 'blob', `${tagOf(version)}:${file}`], { mayFetch });
  }
  const [listText, tableText] = [await textOf(FEATURE_LIST_PATHS), await textOf([FEATURE_TABLE_PATH])];
  if (listText === undefined)
    throw new Error('it has no versioned_feature_list.yaml in a place that this release of Gatewatch knows');
  const [fault, table] = tableText === undefined ? [] : attempt(() => parseFeatureTable(tableText, version));
  const tableFault = fault ? `feature_list.md: ${reasonOf(fault)}` : null;
  const tagged = await git(repository, ['for-each-ref', '--format=%(creatordate:unix)', tagOf(firstPatchOf(version))]);
  const minorDate = tagged ? isoDate(new Date(Number(tagged) * 1000)) : null;
  return { version, list: parseFeatureList(listText, version), table: table ?? undefined, tableFault, minorDate };
}

/** A blobless or treeless clone lacks what it has not checked out, and fetching that would change it. */
export const isPartialClone = async (repository: string): Promise<boolean> =>
  /^remote\..*\.promisor=true$|^extensions\.partialclone=/m.test(
    await git(repository, ['config', '--local', '--list']),
  );

export const NOT_IN_PARTIAL_CLONE = 'this partial clone lacks its files. Check it out once, or sync without --from';

/** A list that is missing or malformed is named and passed over. Any other failure of git ends the reading. */
export async function readTaggedLists(repository: string, versions: string[], mayFetch: boolean) {
  const reading: Reading<TaggedList> = { records: [], problems: [] };
  for (const version of versions) {
    const file = `kubernetes at v${version}`;
    try {
      const tagged = await readTaggedList(repository, version, mayFetch);
      reading.records.push(tagged);
      if (tagged.tableFault) reading.problems.push({ file, reason: tagged.tableFault });
    } catch (error) {
      if (error instanceof GitError && (mayFetch || !(await isPartialClone(repository)))) throw error;
      reading.problems.push({ file, reason: error instanceof GitError ? NOT_IN_PARTIAL_CLONE : reasonOf(error) });
    }
  }
  return reading;
}
