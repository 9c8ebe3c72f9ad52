import { vi } from 'vitest';
import { BARE_NOTE } from '@/lib/catalog/bundle';
import { mergeFacts } from '@/lib/catalog/merge';
import { openDatabase } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { NO_FACTS } from '@/lib/db/stored';
import { writeCatalog } from '@/lib/db/write';
import { tempFolder } from './cli';

/** Points this process at a data folder, a new one by default. */
export function chooseData(data = tempFolder()) {
  vi.stubEnv('GATEWATCH_DATA', data);
  return data;
}

export async function newDatabase() {
  const data = chooseData();
  await openDatabase();
  return data;
}

/** What a server on that data folder would show. */
export async function snapshotIn(data) {
  chooseData(data);
  const snapshot = await currentSnapshot();
  return { ...snapshot, gate: (name) => snapshot.gates.find((gate) => gate.name === name) };
}

export const syncFacts = (facts) =>
  writeCatalog(({ synced }) => ({ synced: mergeFacts(synced, { ...NO_FACTS, ...facts }) }));

export const officialNote = (pr, text, fields = {}) => ({
  ...BARE_NOTE,
  id: `pr-${pr}`,
  release: '1.33',
  prs: [pr],
  author: 'tester',
  text,
  textSource: 'kubernetes/sig-release',
  ...fields,
});
