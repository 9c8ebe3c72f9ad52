import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import { systemCause } from './user-error';

const causeOf = (error: unknown): string => systemCause(error) ?? (error as Error).message;

/** Line breaks fill the old length, so that the file is a whole config before it is cut to size too. */
function overwrite(descriptor: number, bytes: Buffer, oldLength: number): void {
  const padded = Buffer.concat([bytes, Buffer.alloc(Math.max(0, oldLength - bytes.length), '\n')]);
  for (let done = 0; done < padded.length;) done += writeSync(descriptor, padded, done, padded.length - done, done);
  ftruncateSync(descriptor, bytes.length);
  fsyncSync(descriptor);
}

function rewriteOpen(descriptor: number, file: string, before: Buffer, after: Buffer): string | null {
  if (!readFileSync(descriptor).equals(before)) return 'it has changed since it was read';
  // The kubelet passes over a static Pod's file whose name begins with a dot.
  const copy = path.join(path.dirname(realpathSync(file)), `.gatewatch-${randomUUID()}.orig`);
  const [noRoom] = attempt(() => writeFileSync(copy, before, { flag: 'wx', mode: 0o600, flush: true }));
  const [failure] = noRoom ? [] : attempt(() => overwrite(descriptor, after, before.length));
  if (failure && attempt(() => overwrite(descriptor, before, 0))[0])
    return `${causeOf(failure)}. It may be damaged: its old text is in ${copy}`;
  rmSync(copy, { force: true });
  return (noRoom ?? failure) ? causeOf(noRoom ?? failure) : null;
}

/**
 * Gives a file new text, or the cause why it stays as it was. It is written in place, since a rename would lose its
 * owner, ACL and hard links. A flushed copy beside it first shows that there is room, and outlasts a crash.
 */
export function rewriteFile(file: string, before: string, after: string): string | null {
  try {
    if (!statSync(file).isFile()) return 'it is not a regular file';
    const descriptor = openSync(file, 'r+');
    try {
      return rewriteOpen(descriptor, file, Buffer.from(before), Buffer.from(after));
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    return causeOf(error);
  }
}
