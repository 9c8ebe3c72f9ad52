import type { Facts } from '@/lib/catalog/inputs';
import { mergeFacts } from '@/lib/catalog/merge';
import { NO_FACTS } from '@/lib/db/stored';
import type { Gate } from '@/lib/lifecycle/model';
import { compareVersions, minorOf, minorsBetween } from '@/lib/lifecycle/version';
import type { FeatureList } from '@/lib/sources/feature-list';
import type { Observation, ObservedGate } from '@/lib/sources/observation';
import { reasonOf, type Reading } from '@/lib/sources/reading';
import { withListedIn, type ListedGates } from './listed-gates';

/** What is known before a feature list is read. */
export interface Known {
  observations: Observation[];
  gates: Pick<Gate, 'name' | 'aliases'>[];
  listed: ListedGates;
}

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

/** The list names gates by Go identifier, which may be an alias of the real name or differ from it in letter case. */
function byGateName(list: FeatureList, previous: Observation, { gates }: Known): FeatureList {
  const realNames = new Set(gates.map(({ name }) => name));
  // A gate that is listed under its own name, or that was gone already, is not what another identifier means.
  const candidates = gates.filter(({ name }) => Object.hasOwn(previous.gates, name) && !list.has(name));
  const spelledAs = new Map(
    candidates.flatMap(({ name, aliases }) => [...aliases, name].map((spelling) => [spelling.toLowerCase(), name])),
  );
  const nameOf = (identifier: string) =>
    realNames.has(identifier) ? identifier : (spelledAs.get(identifier.toLowerCase()) ?? identifier);
  return new Map([...list].map(([identifier, state]) => [nameOf(identifier), state]));
}

/**
 * Completes a feature list into an observation. The list cannot show client-go's gates, KEP numbers
 * or dependencies, so those are carried over from the nearest observation, and marked.
 */
export function observe(version: string, list: FeatureList, known: Known): Observation {
  const previous = nearestObservation(known.observations, version);
  const states = byGateName(list, previous, known);
  // The real release replaces a provisional one of its version, and must not lend its basis to what that one said.
  const origin = previous.basis === 'provisional' ? `${previous.version} (provisional)` : previous.version;
  const wasListed = (name: string) => known.listed.has(name) && compareVersions(known.listed.get(name)!, version) <= 0;

  const accepted = new Map<string, ObservedGate>();
  for (const [name, state] of states) if (state) accepted.set(name, state);
  for (const [name, gate] of Object.entries(previous.gates)) {
    if (states.has(name) || wasListed(name)) continue;
    const { stage, default: on, locked, carriedFrom = origin } = gate;
    accepted.set(name, { stage, default: on, locked, carriedFrom });
  }

  const completed = (name: string): ObservedGate => {
    const { kep, requires = [], requiresCarriedFrom = origin }: Partial<ObservedGate> = previous.gates[name] ?? {};
    const stillRequired = requires.filter((required) => accepted.has(required));
    return {
      ...accepted.get(name)!,
      ...(kep && { kep }),
      ...(stillRequired.length > 0 && { requires: stillRequired, requiresCarriedFrom }),
    };
  };
  const gates = Object.fromEntries([...accepted.keys()].sort().map((name) => [name, completed(name)]));
  return { version, basis: 'source', gates };
}

const factsOf = (observations: Observation[]): Facts => ({ ...NO_FACTS, observations });

/** Observes the lists, oldest first, each with what the earlier ones showed. */
export function observeInTurn(lists: { version: string; list: FeatureList }[], known: Known): Reading<Observation> {
  const { records, problems }: Reading<Observation> = { records: [], problems: [] };
  for (const { version, list } of lists) {
    const { observations } = mergeFacts(factsOf(known.observations), factsOf(records));
    try {
      records.push(observe(version, list, { ...known, observations, listed: withListedIn(known.listed, records) }));
    } catch (error) {
      problems.push({ file: `kubernetes at v${version}`, reason: reasonOf(error) });
    }
  }
  return { records, problems };
}
