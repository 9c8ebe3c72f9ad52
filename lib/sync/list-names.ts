import type { Gate } from '@/lib/lifecycle/model';
import type { FeatureList } from '@/lib/sources/feature-list';
import type { FeatureTable } from '@/lib/sources/feature-table';
import type { Observation } from '@/lib/sources/observation';

export type NamedGate = Pick<Gate, 'name' | 'aliases'>;

const renamed = (list: FeatureList, nameOf: (identifier: string) => string | undefined): FeatureList =>
  new Map([...list].map(([identifier, state]) => [nameOf(identifier) ?? identifier, state]));

/** The list names gates by Go identifier, which may be an alias of the real name or differ from it in letter case. */
export function byKnownName(list: FeatureList, previous: Observation, gates: NamedGate[]): FeatureList {
  const realNames = new Set(gates.map(({ name }) => name));
  // A gate that is listed under its own name, or that was gone already, is not what another identifier means.
  const candidates = gates.filter(({ name }) => Object.hasOwn(previous.gates, name) && !list.has(name));
  const spelledAs = new Map(
    candidates.flatMap(({ name, aliases }) => [...aliases, name].map((spelling) => [spelling.toLowerCase(), name])),
  );
  return renamed(list, (identifier) =>
    realNames.has(identifier) ? identifier : spelledAs.get(identifier.toLowerCase()),
  );
}

/** An identifier that the table lacks is the unlisted row that is spelled like it, or else the only new one of its stage. */
export function byTableName(list: FeatureList, previous: Observation, table: FeatureTable): FeatureList {
  const unlisted = [...table.keys()].filter((name) => !list.has(name));
  const unmatched = [...list.keys()].filter((identifier) => !table.has(identifier));
  const isNew = (name: string) => !Object.hasOwn(previous.gates, name);
  const pastEnd = namesPastEnd(unmatched, [...table.keys()]);
  const only = (names: string[]) => (names.length === 1 ? names[0] : undefined);

  return renamed(list, (identifier) => {
    if (table.has(identifier)) return identifier;
    const stage = list.get(identifier)?.stage;
    const ofStage = unlisted.filter((name) => table.get(name)!.stage === stage);
    const rivals = unmatched.filter((other) => list.get(other)?.stage === stage);
    return (
      ofStage.find((name) => name.toLowerCase() === identifier.toLowerCase()) ??
      only(ofStage.filter((name) => name.toLowerCase().includes(identifier.toLowerCase()))) ??
      (isNew(identifier) && !pastEnd.includes(identifier) && only(rivals) ? only(ofStage.filter(isNew)) : undefined)
    );
  });
}

/** Both files are sorted by name, so one that was cut short lacks the last of the names that it should have. */
export function namesPastEnd(expected: string[], present: string[]): string[] {
  const last = present
    .map((name) => name.toLowerCase())
    .sort()
    .at(-1)!;
  return expected.filter((name) => name.toLowerCase() > last);
}
