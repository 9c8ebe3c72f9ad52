import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Facts } from '@/lib/catalog/inputs';
import { readUpstream } from '@/lib/catalog/upstream';
import type { PlanRevision } from '@/lib/lifecycle/model';
import type { Problem } from '@/lib/sources/reading';
import { KUBERNETES, REPOSITORIES } from './checkouts';
import { git, linesOf } from './git';
import { revisionsInHistory } from './plan-history';
import { isPartialClone, NOT_IN_PARTIAL_CLONE, readTaggedLists, taggedReleases, type TaggedList } from './tags';

export interface Upstream {
  facts: Facts;
  lists: TaggedList[];
  problems: Problem[];
  /** When each checkout's commit was made, in Unix seconds, where git can tell. */
  commitTimes: Record<string, number>;
}

const isRepository = (folder: string) => ['.git', 'HEAD'].some((name) => existsSync(path.join(folder, name)));

async function commitTimesIn(dir: string): Promise<Upstream['commitTimes']> {
  const times: Upstream['commitTimes'] = {};
  for (const { name } of REPOSITORIES.filter(({ name }) => isRepository(path.join(dir, name)))) {
    // Its files can be read even if it has no commit, or git is not installed.
    const time = await git(path.join(dir, name), ['log', '-1', '--no-show-signature', '--format=%ct']).catch(() => '');
    if (Number(time)) times[name] = Number(time);
  }
  return times;
}

/** For a repository with no work tree: the other checkouts are read together with its committed changelogs. */
async function readWithCommittedChangelogs(dir: string): Promise<Pick<Upstream, 'facts' | 'problems'>> {
  const repository = path.join(dir, KUBERNETES);
  const stage = mkdtempSync(path.join(tmpdir(), 'gatewatch-'));
  try {
    for (const { name } of REPOSITORIES.filter(({ name }) => name !== KUBERNETES)) {
      if (existsSync(path.join(dir, name))) symlinkSync(path.join(dir, name), path.join(stage, name), 'junction');
    }
    mkdirSync(path.join(stage, KUBERNETES, 'CHANGELOG'), { recursive: true });
    // A repository of tags alone has no HEAD.
    const head = (await git(repository, ['rev-parse', '--revs-only', 'HEAD'])).trim();
    const problems: Problem[] = [];
    try {
      const files = head ? linesOf(await git(repository, ['ls-tree', '--name-only', head, 'CHANGELOG/'])) : [];
      for (const file of files.filter((name) => /^CHANGELOG\/[\w.-]+\.md$/.test(name))) {
        writeFileSync(
          path.join(stage, KUBERNETES, file),
          await git(repository, ['cat-file', 'blob', `${head}:${file}`]),
        );
      }
    } catch (error) {
      if (!(await isPartialClone(repository))) throw error;
      problems.push({ file: 'kubernetes/CHANGELOG', reason: NOT_IN_PARTIAL_CLONE });
    }
    const read = readUpstream(stage);
    return { ...read, problems: [...read.problems, ...problems] };
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

async function readFiles(dir: string, choose: (tagged: string[]) => string[], mayFetch: boolean): Promise<Upstream> {
  const repository = path.join(dir, KUBERNETES);
  const commitTimes = await commitTimesIn(dir);
  if (!isRepository(repository)) {
    const { facts, problems } = readUpstream(dir);
    if (existsSync(repository)) problems.push({ file: "kubernetes' tags", reason: 'the folder is no git repository' });
    return { facts, lists: [], problems, commitTimes };
  }
  const tagged = await taggedReleases(repository);
  const lists = await readTaggedLists(repository, choose(tagged), mayFetch);
  if (tagged.length === 0 && !mayFetch) {
    lists.problems.push({
      file: "kubernetes' gates",
      reason: 'the clone has no release tags. Run `git fetch --tags` in it',
    });
  }
  const { facts, problems } = existsSync(path.join(repository, 'CHANGELOG'))
    ? readUpstream(dir)
    : await readWithCommittedChangelogs(dir);
  return { facts, lists: lists.records, problems: [...problems, ...lists.problems], commitTimes };
}

/** Reads whichever checkouts `dir` holds, and changes none unless `mayFetch`. */
export async function readCheckouts(
  dir: string,
  { choose, revisions }: { choose: (tagged: string[]) => string[]; revisions: PlanRevision[] },
  mayFetch: boolean,
): Promise<Upstream> {
  const upstream = await readFiles(dir, choose, mayFetch);
  const enhancements = path.join(dir, 'enhancements');
  if (!upstream.commitTimes.enhancements) return upstream;
  const planRevisions = await revisionsInHistory(enhancements, revisions).catch(async (error: unknown) => {
    if (!(await isPartialClone(enhancements))) throw error;
    upstream.problems.push({ file: "enhancements' history", reason: 'this partial clone lacks its files' });
    return [];
  });
  return { ...upstream, facts: { ...upstream.facts, planRevisions } };
}
