import { randomUUID } from 'node:crypto';
import { constants, copyFile, open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { retry } from 'es-toolkit';

async function flush(file: string, mode: 'r' | 'r+'): Promise<void> {
  const handle = await open(file, mode);
  await handle.sync().finally(() => handle.close());
}

// Windows refuses while a backup or a virus scanner has the file open.
const isBusy = (error: unknown) =>
  process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes((error as NodeJS.ErrnoException).code!);

/**
 * `target` is at all times what it was or the whole copy, even after a power cut. `isWanted` is asked last, with
 * the finished copy; its answer is returned.
 */
export async function copyWhole(source: string, target: string, isWanted: (copy: string) => boolean): Promise<boolean> {
  const copy = `${target}.${randomUUID()}.new`;
  try {
    await copyFile(source, copy, constants.COPYFILE_FICLONE);
    await flush(copy, 'r+');
    if (!isWanted(copy)) return false;
    await retry(() => rename(copy, target), { retries: 50, delay: 100, shouldRetry: isBusy });
    if (process.platform !== 'win32') await flush(path.dirname(target), 'r');
    return true;
  } finally {
    await rm(copy, { force: true });
  }
}
