import path from 'node:path';
import { compareVersions, minorRange } from '@/lib/lifecycle/version';
import { API_FILE } from '@/lib/sources/api-types';
import { git, linesOf } from './git';

/** The modules that hold the types of the built-in kinds, and the folder of each that does. */
const MODULES = {
  'k8s.io/api': '.',
  'k8s.io/apiextensions-apiserver': 'pkg/apis',
  'k8s.io/kube-aggregator': 'pkg/apis',
  'k8s.io/apimachinery': 'pkg/apis/meta',
};

interface Repository {
  folder: string;
  module: string;
  tags: string[];
}

interface ApiRelease {
  release: string;
  /** What was read in place of the release's own tag. */
  preRelease: string | null;
  /** Each file's text, by its import path. */
  files: Map<string, string>;
}

async function open(folder: string): Promise<Repository> {
  const name = /^module (\S+)/m.exec(await git(folder, ['show', 'HEAD:go.mod']))?.[1] ?? '';
  if (!(name in MODULES)) throw new Error(`${folder} is none of ${Object.keys(MODULES).join(', ')}.`);
  return { folder, module: name, tags: linesOf(await git(folder, ['tag', '--list', 'kubernetes-*'])) };
}

/** Until its first release candidate, a minor is made on the main branch. */
function revisionOf({ tags }: Repository, release: string): string {
  const final = `kubernetes-${release}.0`;
  return tags.find((tag) => tag === final) ?? tags.findLast((tag) => tag.startsWith(`${final}-rc`)) ?? 'HEAD';
}

async function filesAt({ folder, module }: Repository, revision: string): Promise<[string, string][]> {
  const within = MODULES[module as keyof typeof MODULES];
  const names = linesOf(await git(folder, ['ls-tree', '-r', '--name-only', revision, within]));
  const wanted = names.filter((name) => API_FILE.test(name));
  const texts = await git(folder, ['show', ...wanted.map((name) => `${revision}:${name}`)]);
  // One process prints them all, and each has one package clause.
  const bodies = texts.split(/^package \w+.*$/m).slice(1);
  if (bodies.length !== wanted.length) throw new Error(`${folder} has a Go file with no package at ${revision}.`);
  return wanted.map((name, index) => [path.posix.join(module, name), bodies[index]!]);
}

async function describe(api: Repository, release: string): Promise<string | null> {
  const revision = revisionOf(api, release);
  if (revision !== 'HEAD') return revision.includes('-rc') ? revision.replace('kubernetes-', '') : null;
  return `the main branch of ${(await git(api.folder, ['log', '-1', '--format=%cs'])).trim()}`;
}

/** The API types of each minor from `first` to the newest that has a beta, from git directories with tags. */
export async function* apiReleases(folders: string[], first: string): AsyncGenerator<ApiRelease> {
  const repositories = await Promise.all(folders.map(open));
  const missing = Object.keys(MODULES).filter((name) => !repositories.some(({ module }) => module === name));
  if (missing.length > 0) throw new Error(`Also give the repository of ${missing.join(', ')}.`);

  const api = repositories.find(({ module }) => module === 'k8s.io/api')!;
  const minors = api.tags.flatMap((tag) => /^kubernetes-(1\.\d+)\.0(?:-beta|-rc|$)/.exec(tag)?.[1] ?? []);
  const releases = minorRange(first, minors.sort(compareVersions).at(-1) ?? first);
  for (const release of releases) {
    const untagged = repositories.find((one) => revisionOf(one, release) === 'HEAD');
    if (untagged && (release !== releases.at(-1) || release === first)) {
      throw new Error(`${untagged.folder} lacks the tag kubernetes-${release}.0. Fetch its tags.`);
    }
    const files = await Promise.all(repositories.map((one) => filesAt(one, revisionOf(one, release))));
    yield { release, preRelease: await describe(api, release), files: new Map(files.flat()) };
  }
}
