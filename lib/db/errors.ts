import { dataFolder } from '@/lib/config';
import { databaseFile } from './location';

/** Something is wrong with the user's data folder. The message is one line that says what to do. */
export class DatabaseError extends Error {
  override name = 'DatabaseError';
}

export class UnwritableFolder extends DatabaseError {
  constructor(reason: string) {
    super(`Cannot write to the data folder ${dataFolder()} (${reason}). Set GATEWATCH_DATA to a folder that you can.`);
  }
}

export const unusableDatabase = (what: string, remedy: string): DatabaseError =>
  new DatabaseError(
    `${databaseFile()} ${what} and was left untouched. ${remedy}, or set GATEWATCH_DATA to another folder.`,
  );

export const damagedDatabase = (): DatabaseError => unusableDatabase('is damaged', 'Restore it or move it away');

export const newerDatabase = (): DatabaseError =>
  unusableDatabase('comes from a newer release of Gatewatch', 'Upgrade Gatewatch');

/** Puts SQLite's and the system's complaints about the file into the user's terms. Any other error comes back as it was. */
export function explained(error: unknown): unknown {
  const message = error instanceof Error && !(error instanceof DatabaseError) ? error.message : '';
  if (/file is not a database|disk image is malformed|malformed database schema|no such table/.test(message))
    return damagedDatabase();
  // Node's message reads "EACCES: permission denied, mkdir …".
  if (message && 'syscall' in (error as Error)) return new UnwritableFolder(message.replace(/^\w+: |,.*/gs, ''));
  const refusal = /readonly database|unable to open|disk is full|disk I\/O error/i.exec(message);
  return refusal ? new UnwritableFolder(refusal[0].toLowerCase()) : error;
}
