import { mergeObservations } from '@/lib/catalog/merge';
import { isVerified } from '@/lib/lifecycle/state';
import { compareVersions, minorOf, minorsBetween } from '@/lib/lifecycle/version';
import type { FeatureList } from '@/lib/sources/feature-list';
import type { FeatureTable, TableRow } from '@/lib/sources/feature-table';
import { carriesForward, type Observation, type ObservedGate } from '@/lib/sources/observation';
import { reasonOf, type Reading } from '@/lib/sources/reading';
import { byKnownName, byTableName, namesPastEnd, type NamedGate } from './list-names';
import { withListedIn, type ListedGates } from './listed-gates';

/** What is known before a feature list is read. */
export interface Known {
  observations: Observation[];
  gates: NamedGate[];
  listed: ListedGates;
}

/** What one tag says of its gates. */
export interface GateFiles {
  version: string;
  list: FeatureList;
  table?: FeatureTable;
}

const MOST_REMOVED_AT_END = 3;

class TableCutShort extends Error {}

/** The nearest patch of the same minor, else the last of the minor before. */
function nearestObservation(observations: Observation[], version: string): Observation {
  const sorted = observations.toSorted((a, b) => compareVersions(a.version, b.version));
  const sameMinor = sorted.filter((other) => minorOf(other.version) === minorOf(version));
  const nearest =
    sameMinor.findLast((other) => compareVersions(other.version, version) <= 0) ??
    sameMinor[0] ??
    sorted.findLast((other) => minorsBetween(other.version, version) === 1);
  if (!nearest) throw new Error('the minor before it is not known, and what the list cannot show comes from there');
  return nearest;
}

/** A release may remove the last few gates by name, but not in a patch, and not straight from beta. */
function refuseIfCutShort(
  { version, list, table }: GateFiles,
  previous: Observation,
  wasListed: (name: string) => boolean,
) {
  const notInTable = table ? namesPastEnd([...list.keys()], [...table.keys()]) : [];
  if (notInTable.length > 0) throw new TableCutShort(`feature_list.md: it is cut short before ${notInTable[0]}`);

  const notInList = namesPastEnd(Object.keys(previous.gates).filter(wasListed), [...list.keys()]);
  const isPatch = minorOf(version) === minorOf(previous.version) && isVerified(previous.basis);
  const isSuspect = (name: string) => (table ? table.has(name) : isPatch || previous.gates[name]!.stage === 'beta');
  if (notInList.some(isSuspect) || (!table && notInList.length > MOST_REMOVED_AT_END)) {
    throw new Error(`its list of gates is cut short before ${notInList[0]}`);
  }
}

/**
 * For a gate that only the table has. It says that the gate was once on, which is no longer so if that was seen to end,
 * and may not be if the gate is deprecated. Undefined where it cannot tell.
 */
function defaultIn({ firstEnabled, stage }: TableRow, name: string, version: string, previous: Observation) {
  if (firstEnabled === null) return false;
  if (firstEnabled === minorOf(version)) return true;
  const wasTurnedOff = previous.gates[name]?.default === false;
  return stage === 'deprecated' || (wasTurnedOff && stage !== 'ga') ? undefined : true;
}

/**
 * Completes a tag's files into an observation. The list cannot show client-go's gates or dependencies, so without the
 * table those are carried over from the nearest observation, and marked. KEP numbers always come from there.
 */
export function observe({ version, list, table }: GateFiles, known: Known): Observation {
  const previous = nearestObservation(known.observations, version);
  const knownNames = byKnownName(
    list,
    previous,
    known.gates.filter(({ name }) => table?.has(name) ?? true),
  );
  const states = table ? byTableName(knownNames, previous, table) : knownNames;
  const wasListed = (name: string) => known.listed.has(name) && compareVersions(known.listed.get(name)!, version) <= 0;
  refuseIfCutShort({ version, list: states, table }, previous, wasListed);
  // The real release replaces a provisional one of its version, and must not lend its basis to what that one said.
  const origin = previous.basis === 'provisional' ? `${previous.version} (provisional)` : previous.version;

  const accepted = new Map<string, ObservedGate>();
  for (const [name, state] of states) if (state) accepted.set(name, state);
  for (const [name, row] of table ?? []) {
    if (states.has(name) || !row.stage) continue;
    const [on, before] = [defaultIn(row, name, version, previous), previous.gates[name]];
    const carried = on === undefined &&
      before && { default: before.default, carriedFrom: before.carriedFrom ?? origin };
    accepted.set(name, { stage: row.stage, default: on ?? null, locked: row.locked, unlisted: true, ...carried });
  }
  for (const [name, gate] of table ? [] : Object.entries(previous.gates)) {
    if (states.has(name) || wasListed(name)) continue;
    const { stage, default: on, locked, carriedFrom = origin } = gate;
    accepted.set(name, { stage, default: on, locked, carriedFrom });
  }

  const completed = (name: string): ObservedGate => {
    const { kep, requires = [], requiresCarriedFrom = origin }: Partial<ObservedGate> = previous.gates[name] ?? {};
    const declared = table?.get(name)?.requires;
    const required = (declared ?? requires).filter((other) => accepted.has(other));
    return {
      ...accepted.get(name)!,
      ...(kep && { kep }),
      ...(required.length > 0 && { requires: required, ...(!declared && { requiresCarriedFrom }) }),
    };
  };
  const gates = Object.fromEntries([...accepted.keys()].sort().map((name) => [name, completed(name)]));
  return { version, basis: 'source', gates };
}

/** Observes the tags, oldest first, each with what the earlier ones showed. A tag never changes, so one seen whole is left. */
export function observeInTurn(tags: GateFiles[], known: Known): Reading<Observation> {
  const { records, problems }: Reading<Observation> = { records: [], problems: [] };
  const whole = known.observations.filter((one) => isVerified(one.basis) && !carriesForward(one));
  function add(files: GateFiles): void {
    const observations = mergeObservations(known.observations, records);
    try {
      records.push(observe(files, { ...known, observations, listed: withListedIn(known.listed, records) }));
    } catch (error) {
      problems.push({ file: `kubernetes at v${files.version}`, reason: reasonOf(error) });
      if (error instanceof TableCutShort) add({ ...files, table: undefined });
    }
  }
  tags.filter(({ version }) => !whole.some((one) => one.version === version)).forEach(add);
  return { records, problems };
}
