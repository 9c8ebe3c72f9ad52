import { isEqual } from 'es-toolkit';
import type { Facts } from '@/lib/catalog/inputs';
import { mergeDates } from '@/lib/catalog/merge';
import type { SyncedCommits } from '@/lib/db/stored';
import { REPOSITORIES } from './checkouts';
import type { Upstream } from './read-checkouts';
import { datesAge, kepAge, kubeadmAge, noteAges, pageAge, type Age } from './record-ages';

/** Records that stay as they were known, though a checkout says otherwise. */
export interface Kept {
  checkout: string;
  cause: 'older' | 'cut short';
  names: string[];
}

/** A record that was read and differs from the known one. `kept` is what to store if it is refused. */
interface Conflict {
  name: string;
  age: Age;
  read: object;
  kept: object;
}

/** `filled` is the first record, with its gaps filled from the second. */
function conflicts<T extends object>(
  [readRecords, knownRecords]: [T[], T[]],
  nameOf: (record: T) => string,
  ageOf: (read: T, known: T) => Age,
  filled: (record: T, other: T) => T = (record) => record,
): Conflict[] {
  const byName = new Map(knownRecords.map((record) => [nameOf(record), record]));
  return readRecords.flatMap((read) => {
    const known = byName.get(nameOf(read));
    if (!known || isEqual(filled(read, known), filled(known, read))) return [];
    return { name: nameOf(read), age: ageOf(read, known), read, kept: filled(known, read) };
  });
}

const described = <T extends { description: string | null }>(record: T, other: T): T => ({
  ...record,
  description: record.description ?? other.description,
});

function conflictsIn(checkout: string, source: string, read: Facts, known: Facts): Conflict[] {
  if (checkout === 'website') {
    return [
      ...conflicts([read.pages, known.pages], ({ name }) => name, pageAge, described),
      ...conflicts([read.kubeadm, known.kubeadm], ({ name }) => `kubeadm's ${name}`, kubeadmAge, described),
      ...conflicts(
        [read.dates, known.dates],
        ({ version }) => `${version}'s dates`,
        datesAge,
        (dates, other) => mergeDates([other], [dates])[0]!,
      ),
    ];
  }
  if (checkout === 'enhancements') return conflicts([read.keps, known.keps], (kep) => kep.path, kepAge);
  const ofSource = ({ notes }: Facts) => notes.filter(({ textSource }) => textSource === source);
  const [readNotes, knownNotes] = [ofSource(read), ofSource(known)];
  // Only a note's words can be overwritten; its other facts add up.
  const knownWords = new Map(knownNotes.map(({ id, text }) => [id, text]));
  const reworded = readNotes.filter(({ id, text }) => knownWords.get(id) !== text);
  return conflicts([reworded, knownNotes], ({ id }) => id, noteAges(readNotes, knownNotes));
}

/** Git's word counts where there is one; else the records vote. */
function ageOfCheckout(found: Conflict[], time: number | undefined, synced: SyncedCommits[string] | undefined): Age {
  if (time && synced && time < synced.time) return 'older';
  if (time && synced?.isLatest && time > synced.time) return 'newer';
  const count = (age: Age) => found.filter((conflict) => conflict.age === age).length;
  return count('older') > count('newer') ? 'older' : 'unknown';
}

/** What was read, with the known record in place of each that is older or cut short. */
export function keepNewer({ facts, commitTimes }: Upstream, known: Facts, syncedCommits: SyncedCommits) {
  const commits = { ...syncedCommits };
  const kept: Kept[] = [];
  const replacements = new Map<object, object>();

  for (const { owner, name: checkout } of REPOSITORIES) {
    const found = conflictsIn(checkout, `${owner}/${checkout}`, facts, known);
    const [time, synced] = [commitTimes[checkout], commits[checkout]];
    const age = ageOfCheckout(found, time, synced);
    const causeOf = (conflict: Conflict) => {
      if (age === 'older') return age;
      // A newer commit may take a step back, as when a promotion is reverted.
      return conflict.age === 'older' && age === 'newer' ? 'newer' : conflict.age;
    };
    for (const cause of ['older', 'cut short'] as const) {
      const refused = found.filter((conflict) => causeOf(conflict) === cause);
      for (const conflict of refused) replacements.set(conflict.read, conflict.kept);
      if (refused.length > 0) kept.push({ checkout, cause, names: refused.map(({ name }) => name) });
    }
    if (age === 'older') continue;
    if (time) commits[checkout] = { time, isLatest: true };
    else if (synced && found.length > 0) commits[checkout] = { ...synced, isLatest: false };
  }

  const newest = Object.entries(facts).map(([kind, records]: [string, object[]]) => [
    kind,
    records.map((record) => replacements.get(record) ?? record),
  ]);
  return { facts: Object.fromEntries(newest) as Facts, commits, kept };
}
