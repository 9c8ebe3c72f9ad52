// Our own words that the snapshot leaves out, so that only what uses them pays for them.
import type { Translation } from '@/lib/lifecycle/model';
import { symptomSchema, type Symptom } from '@/lib/lifecycle/symptoms';
import { database } from './client';
import { readConsistently } from './open';
import { IN_ORDER, withRest } from './read-catalog';

export const readTranslations = (): Promise<Translation[]> =>
  readConsistently(async () => (await database().translation.findMany(IN_ORDER)) as Translation[]);

/** By the gate's name or the note's id. */
export async function translationsOf(keys: string[]): Promise<Record<string, string>> {
  const rows = await readConsistently(() => database().translation.findMany({ where: { key: { in: keys } } }));
  return Object.fromEntries(rows.map(({ key, text }) => [key, text]));
}

export const readSymptoms = (): Promise<Symptom[]> =>
  readConsistently(async () => withRest(symptomSchema, await database().symptom.findMany(IN_ORDER)));
