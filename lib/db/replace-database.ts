import { randomUUID } from 'node:crypto';
import { accessSync, chownSync, constants, copyFileSync, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt, noop } from 'es-toolkit';
import { globSync } from 'tinyglobby';
import { dataFolder } from '@/lib/config';
import { newClient } from './client';
import { copyWhole } from './copy-whole';
import { DatabaseError, explained } from './errors';
import type { Prisma } from './generated/client';
import { databaseFile, fileStamp } from './location';
import { withLock } from './lock';
import { migrateFile } from './migrate';
import { foldInLogs } from './released-logs';

const LONGEST_WRITE_MS = 20 * 60_000;

/** This write's drafts, and those of one that was killed. Windows keeps those that SQLite has yet to let go of. */
function removeDrafts(file: string): void {
  for (const draft of globSync('*.*.{draft,draft-journal,draft-wal,draft-shm,new}', { cwd: path.dirname(file) })) {
    if (draft.startsWith(`${path.basename(file)}.`)) attempt(() => rmSync(path.join(path.dirname(file), draft)));
  }
}

async function changeDraft<T>(draft: string, change: (db: Prisma.TransactionClient) => Promise<T>): Promise<T> {
  await migrateFile(draft);
  const client = newClient(draft);
  return client
    .$transaction(change, { maxWait: LONGEST_WRITE_MS, timeout: LONGEST_WRITE_MS })
    .finally(() => client.$disconnect());
}

async function replace<T>(file: string, change: (db: Prisma.TransactionClient) => Promise<T>) {
  foldInLogs(file);
  const [stamp, owner] = [fileStamp(file), statSync(file, { throwIfNoEntry: false })];
  const draft = `${file}.${randomUUID()}.draft`;
  if (owner) {
    accessSync(file, constants.W_OK);
    copyFileSync(file, draft, constants.COPYFILE_FICLONE);
  }
  const result = await changeDraft(draft, change);
  if (result === null) return { result, stamp };

  // The draft itself is not renamed: SQLite's driver keeps it open for a while, and Windows cannot move an open file.
  const replaced = await copyWhole(draft, file, (copy) => {
    if (owner) attempt(() => chownSync(copy, owner.uid, owner.gid));
    return fileStamp(file) === stamp;
  });
  if (!replaced) throw new DatabaseError(`${file} was replaced during the write, and was left as it is. Try again.`);
  return { result, stamp: fileStamp(file) };
}

/**
 * Applies `change` to a migrated copy of the database, which then takes its place unless the result is null.
 * Writers take turns. `stamp` is that of the file that is left.
 */
export async function replaceDatabase<T>(
  change: (db: Prisma.TransactionClient) => Promise<T>,
): Promise<{ result: T; stamp: string }> {
  try {
    return await withLock(path.join(dataFolder(), 'write.lock'), noop, () => {
      const file = existsSync(databaseFile()) ? realpathSync(databaseFile()) : databaseFile();
      return replace(file, change).finally(() => removeDrafts(file));
    });
  } catch (error) {
    throw explained(error);
  }
}
