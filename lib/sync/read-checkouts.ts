import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Facts } from '@/lib/catalog/inputs';
import { readUpstream } from '@/lib/catalog/upstream';
import type { Problem } from '@/lib/sources/reading';
import { KUBERNETES, REPOSITORIES } from './checkouts';
import { git, linesOf } from './git';
import { readTaggedLists, taggedReleases, type TaggedList } from './tags';

export interface Upstream {
  facts: Facts;
  lists: TaggedList[];
  problems: Problem[];
}

const isRepository = (folder: string) => ['.git', 'HEAD'].some((name) => existsSync(path.join(folder, name)));

/** For a repository with no work tree: the other checkouts are read together with its committed changelogs. */
async function readWithCommittedChangelogs(dir: string): Promise<Omit<Upstream, 'lists'>> {
  const repository = path.join(dir, KUBERNETES);
  const stage = mkdtempSync(path.join(tmpdir(), 'gatewatch-'));
  try {
    for (const { name } of REPOSITORIES.filter(({ name }) => name !== KUBERNETES)) {
      if (existsSync(path.join(dir, name))) symlinkSync(path.join(dir, name), path.join(stage, name), 'junction');
    }
    mkdirSync(path.join(stage, KUBERNETES, 'CHANGELOG'), { recursive: true });
    // A repository of tags alone has no HEAD.
    const head = (await git(repository, ['rev-parse', '--revs-only', 'HEAD'])).trim();
    const files = head ? linesOf(await git(repository, ['ls-tree', '--name-only', head, 'CHANGELOG/'])) : [];
    for (const file of files.filter((name) => /^CHANGELOG\/[\w.-]+\.md$/.test(name))) {
      writeFileSync(path.join(stage, KUBERNETES, file), await git(repository, ['cat-file', 'blob', `${head}:${file}`]));
    }
    return readUpstream(stage);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

/** Reads whichever checkouts `dir` holds, and changes none unless `mayFetch`. */
export async function readCheckouts(
  dir: string,
  choose: (tagged: string[]) => string[],
  mayFetch: boolean,
): Promise<Upstream> {
  const repository = path.join(dir, KUBERNETES);
  if (!isRepository(repository)) {
    const { facts, problems } = readUpstream(dir);
    if (existsSync(repository)) problems.push({ file: "kubernetes' tags", reason: 'the folder is no git repository' });
    return { facts, lists: [], problems };
  }
  const lists = await readTaggedLists(repository, choose(await taggedReleases(repository)), mayFetch);
  const { facts, problems } = existsSync(path.join(repository, 'CHANGELOG'))
    ? readUpstream(dir)
    : await readWithCommittedChangelogs(dir);
  return { facts, lists: lists.records, problems: [...problems, ...lists.problems] };
}
