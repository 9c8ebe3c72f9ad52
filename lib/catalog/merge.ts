import { sortBy, uniqBy } from 'es-toolkit';
import type { PlanRevision } from '@/lib/lifecycle/model';
import { isStronger } from '@/lib/lifecycle/state';
import { carriesForward, type Observation } from '@/lib/sources/observation';
import type { ReleaseDates } from '@/lib/sources/release-schedule';
import type { Facts } from './inputs';
import { mergeNotes } from './notes/official';

function mergeBy<T>(records: T[], keyOf: (record: T) => string, combine: (older: T, newer: T) => T): T[] {
  const merged = new Map<string, T>();
  for (const record of records) {
    const older = merged.get(keyOf(record));
    merged.set(keyOf(record), older ? combine(older, record) : record);
  }
  return [...merged.values()];
}

export const mergeDates = (base: ReleaseDates[], newer: ReleaseDates[]): ReleaseDates[] =>
  mergeBy(
    [...base, ...newer],
    (dates) => dates.version,
    (older, dates) => ({
      version: dates.version,
      date: dates.date ?? older.date,
      endOfLife: dates.endOfLife ?? older.endOfLife,
      finalPatch: dates.finalPatch ?? older.finalPatch,
    }),
  );

const mergeDescribed = <T extends { name: string; description: string | null }>(base: T[], newer: T[]): T[] =>
  mergeBy(
    [...base, ...newer],
    (record) => record.name,
    (older, record) => ({ ...record, description: record.description ?? older.description }),
  );

/** The stronger basis; between equals, one that was seen whole before one that carries gates forward. */
function betterObservation(older: Observation, newer: Observation): Observation {
  if (older.basis !== newer.basis) return isStronger(older.basis, newer.basis) ? older : newer;
  return carriesForward(newer) && !carriesForward(older) ? older : newer;
}

export const mergeObservations = (base: Observation[], newer: Observation[]): Observation[] =>
  mergeBy([...base, ...newer], (one) => one.version, betterObservation);

const mergePlanRevisions = (base: PlanRevision[], newer: PlanRevision[]): PlanRevision[] =>
  sortBy(
    uniqBy([...base, ...newer], ({ kep, commit, date, milestones }) =>
      JSON.stringify([kep, commit || [date, milestones]]),
    ),
    ['kep', 'date'],
  );

/** `newer` wins record by record, but never weakens a basis or erases prose. */
export function mergeFacts(base: Facts, newer: Facts): Facts {
  return {
    observations: mergeObservations(base.observations, newer.observations),
    pages: mergeDescribed(base.pages, newer.pages),
    kubeadm: mergeDescribed(base.kubeadm, newer.kubeadm),
    keps: mergeBy(
      [...base.keps, ...newer.keps],
      (kep) => kep.path,
      (_, kep) => kep,
    ),
    planRevisions: mergePlanRevisions(base.planRevisions, newer.planRevisions),
    dates: mergeDates(base.dates, newer.dates),
    notes: mergeNotes(base.notes, newer.notes),
  };
}
