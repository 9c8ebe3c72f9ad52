// What is made from one state of the database, kept in a folder that is named after that state.
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '@/lib/config';
import { programHash } from './fingerprint';
import { databaseFile, fileStamp } from './location';

const parent = () => path.join(dataFolder(), 'derived');

export const derivedFolder = (stamp = fileStamp(databaseFile())): string =>
  path.join(parent(), createHash('sha256').update(`${programHash()} ${stamp}`).digest('hex').slice(0, 16));

/** Null unless it was saved for the database as it is now. */
export const readDerived = <T>(name: string): T | null =>
  attempt(() => JSON.parse(readFileSync(path.join(derivedFolder(), `${name}.json`), 'utf8')) as T)[1];

/** A failure only makes the next run slower. */
export function saveDerived(name: string, stamp: string, value: unknown): void {
  const folder = derivedFolder(stamp);
  const unfinished = path.join(folder, randomUUID());
  attempt(() => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(unfinished, JSON.stringify(value));
    renameSync(unfinished, path.join(folder, `${name}.json`));
  });
}

/** Windows keeps what another process has open, until a later sweep. */
export function sweepDerived(): void {
  // Listed before the database is looked at, so that none of them is of a later state.
  const folders = attempt(() => readdirSync(parent()))[1]?.map((name) => path.join(parent(), name)) ?? [];
  const current = derivedFolder();
  for (const folder of folders) if (folder !== current) attempt(() => rmSync(folder, { recursive: true }));
}
