import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { database } from '@/lib/db/client';
import { lastFetchFile } from '@/lib/db/location';
import { withLock } from '@/lib/db/lock';
import { openDatabase } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { terminalText } from '@/lib/formats/terminal';
import type { CoreCatalog } from '@/lib/lifecycle/model';
import { isoDate } from '@/lib/lifecycle/releases';
import { cacheFolder, dataFolder } from '@/lib/config';
import type { Problem } from '@/lib/sources/reading';
import { REPOSITORIES, updateCheckouts } from '@/lib/sync/checkouts';
import { GitError } from '@/lib/sync/git';
import { readCheckouts, type Upstream } from '@/lib/sync/read-checkouts';
import { describeChanges, describeKept } from '@/lib/sync/report';
import { storeUpstream } from '@/lib/sync/store';
import { versionsToRead } from '@/lib/sync/tags';
import { UserError } from './user-error';

const NAMES = REPOSITORIES.map(({ name }) => name);

const tell = (line: string) => console.error(terminalText(line));
const waiting = () => tell('Another sync is running; waiting for it to finish…');
const passOver = ({ file, reason }: Problem) => tell(`Passed over ${file}: ${reason}`);
const failure = (cause: string) => new UserError(`${cause.replace(/\.$/, '')}. Nothing was changed.`);

async function obtain(from: string | undefined, { releases, planRevisions }: CoreCatalog): Promise<Upstream> {
  const choose = (tagged: string[]) => versionsToRead(tagged, releases, isoDate(new Date()));
  const read = (dir: string) => {
    tell(`Reading ${dir}…`);
    return readCheckouts(dir, { choose, revisions: planRevisions }, from === undefined);
  };
  try {
    if (from !== undefined) return await read(path.resolve(from));
    return await withLock(path.join(cacheFolder(), 'checkouts.lock'), waiting, async () => {
      await updateCheckouts(cacheFolder(), choose, tell);
      return read(cacheFolder());
    });
  } catch (error) {
    // A system call that failed is the disk's or the folder's doing, as a failure of git is the remote's.
    if (error instanceof GitError || (error instanceof Error && 'syscall' in error)) throw failure(error.message);
    throw error;
  }
}

async function syncOnce(from: string | undefined): Promise<void> {
  const before = {
    ...(await currentSnapshot()),
    textCount: await database().note.count({ where: { text: { not: null } } }),
  };
  const upstream = await obtain(from, before);
  upstream.problems.forEach(passOver);
  if ([upstream.lists, ...Object.values(upstream.facts)].every((records) => records.length === 0)) {
    throw failure(
      `Found nothing to sync in ${from ?? cacheFolder()}: it should hold checkouts named ${NAMES.join(', ')}`,
    );
  }
  const absent = from === undefined ? [] : NAMES.filter((name) => !existsSync(path.join(from, name)));
  if (absent.length > 0) tell(`No checkout of ${absent.join(', ')}: what is known from there stays as it is.`);

  const { catalog, changed, problems, kept } = await storeUpstream(upstream, before.gates);
  problems.forEach(passOver);
  kept.flatMap(describeKept).forEach(tell);
  if (from === undefined) writeFileSync(lastFetchFile(), `${new Date().toISOString()}\n`);
  if (!changed) return console.log('Already up to date: nothing changed.');
  const { notes } = catalog;
  const after = { ...catalog, noteCount: notes.length, textCount: notes.filter(({ text }) => text !== null).length };
  const changes = describeChanges(before, after);
  console.log('Synced.');
  for (const line of changes.length > 0 ? changes : ['Only wording, labels or links changed.']) {
    console.log(`  ${terminalText(line)}`);
  }
}

export async function sync({ from }: { from?: string }): Promise<void> {
  if (from !== undefined && !(existsSync(from) && statSync(from).isDirectory()))
    throw failure(`${from} is not a folder`);
  await openDatabase();
  await withLock(path.join(dataFolder(), 'sync.lock'), waiting, async () => {
    // Only a killed sync leaves this file behind.
    const running = path.join(dataFolder(), 'sync.running');
    if (existsSync(running)) tell('The last sync was interrupted. It left the data whole.');
    writeFileSync(running, '');
    await syncOnce(from).finally(() => rmSync(running, { force: true }));
  });
}
