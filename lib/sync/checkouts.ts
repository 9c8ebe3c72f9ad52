import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { uniq } from 'es-toolkit';
import { gitBase } from '@/lib/config';
import { GATE_PAGES_FOLDER } from '@/lib/sources/gate-pages';
import { KUBEADM_PAGE } from '@/lib/sources/kubeadm-page';
import { RELEASE_DATA_FOLDER } from '@/lib/sources/release-schedule';
import { git, GitError } from './git';
import { firstPatchOf, releasesIn, tagOf } from './tags';

export const KUBERNETES = 'kubernetes';

/** Each checkout is named after its repository, and holds only the files that are read. */
export const REPOSITORIES = [
  { owner: 'kubernetes', name: 'website', files: [`${GATE_PAGES_FOLDER}/`, KUBEADM_PAGE, `${RELEASE_DATA_FOLDER}/`] },
  { owner: 'kubernetes', name: 'enhancements', files: ['keps/**/kep.yaml'] },
  { owner: 'kubernetes', name: 'sig-release', files: ['releases/**/release-notes-draft.*'] },
  { owner: 'kubernetes-sigs', name: 'release-notes', files: ['src/assets/release-notes-*.json'] },
  { owner: 'kubernetes', name: KUBERNETES, files: ['CHANGELOG/'] },
];

const UNFINISHED = 'unfinished-';

/** Of the releases that the remote has, those to fetch. */
type ChooseVersions = (tagged: string[]) => string[];

function fetchShallow(folder: string, refs: string[]): Promise<string> {
  const progress = process.stderr.isTTY;
  const flags = ['--depth=1', '--filter=blob:none', '--no-tags', progress ? '--progress' : '--quiet'];
  return git(folder, ['fetch', ...flags, 'origin', ...refs], { mayFetch: true, progress });
}

async function checkOut(folder: string, url: string, files: string[]): Promise<void> {
  await git(folder, ['init', '--quiet']);
  await git(folder, ['config', 'remote.origin.url', url]);
  await git(folder, ['sparse-checkout', 'set', '--no-cone', ...files.map((file) => `/${file}`)], { mayFetch: true });
  await fetchShallow(folder, ['HEAD']);
  await git(folder, ['reset', '--hard', '--quiet', 'FETCH_HEAD'], { mayFetch: true });
}

async function fetchTags(folder: string, choose: ChooseVersions): Promise<void> {
  const tagged = releasesIn(await git(folder, ['ls-remote', '--tags', '--refs', 'origin']));
  const versions = uniq(choose(tagged).flatMap((version) => [version, firstPatchOf(version)]));
  const refs = versions.filter((version) => tagged.includes(version)).map((one) => `+${tagOf(one)}:${tagOf(one)}`);
  if (refs.length > 0) await fetchShallow(folder, refs);
}

/**
 * A checkout goes by another name while git works in it. If this process is killed, git's locks and
 * half-written files are therefore never met again: the next sync deletes that folder and starts anew.
 */
async function whileUnfinished(checkout: string, work: (folder: string) => Promise<void>): Promise<void> {
  const folder = path.join(path.dirname(checkout), `${UNFINISHED}${process.pid}-${path.basename(checkout)}`);
  if (existsSync(checkout)) renameSync(checkout, folder);
  else mkdirSync(folder);
  await work(folder);
  renameSync(folder, checkout);
}

/** Brings the cache's checkouts up to date. The caller holds the cache's lock. */
export async function updateCheckouts(cache: string, choose: ChooseVersions, say: (line: string) => void) {
  for (const name of readdirSync(cache).filter((entry) => entry.startsWith(UNFINISHED))) {
    rmSync(path.join(cache, name), { recursive: true, force: true, maxRetries: 5 });
  }
  for (const [index, { owner, name, files }] of REPOSITORIES.entries()) {
    say(`[${index + 1}/${REPOSITORIES.length}] Fetching ${owner}/${name}…`);
    try {
      await whileUnfinished(path.join(cache, name), async (folder) => {
        await checkOut(folder, `${gitBase()}${owner}/${name}.git`, files);
        if (name === KUBERNETES) await fetchTags(folder, choose);
      });
    } catch (error) {
      throw error instanceof GitError ? new GitError(`Could not fetch ${owner}/${name}: ${error.message}`) : error;
    }
  }
}
