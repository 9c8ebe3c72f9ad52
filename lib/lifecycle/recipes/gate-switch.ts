import { uniq } from 'es-toolkit';
import type { Gate, Scope } from '../model';
import { stateAt, type Target } from '../releases';
import { cellAt, prerequisitesAt, settingName } from '../state';

type Version = Pick<Target, 'minor' | 'observed'>;

/** The components of a cluster that take `--feature-gates`. */
export const CLUSTER_COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
];

/** What turns a gate away from its default in one release. Plain and small, so that a page can hold one for each. */
export interface GateSwitch {
  release: string;
  scope: Scope;
  value: boolean;
  /** The gate as configs spell it, then those that must take the same value. */
  gates: string[];
  components: string[];
  /** False where `components` is every component, as it is not known which of them read the gates. */
  componentsKnown: boolean;
  /** Components of this release that do not start with one of the gates. */
  refusedBy: string[];
  /** The API versions that the API server must be told to serve. */
  apiVersions: string[];
}

/** The gates that must be on too, whether or not the release declares it. */
export const requiredBy = (gate: Pick<Gate, 'cells' | 'prerequisites'>, minor: string): string[] => [
  ...(cellAt(gate, minor)?.requires ?? []),
  ...prerequisitesAt(gate, 'gate', minor),
];

/** The gate, and every gate tied to it: what it requires when turned on, what requires it when off. */
function tiedGates(gate: Gate, value: boolean, version: Version, gates: Gate[]): Gate[] {
  const ties = gates.flatMap((one) =>
    requiredBy(one, version.minor).map((name) => (value ? [one.name, name] : [name, one.name])),
  );
  const reached = new Set([gate.name]);
  for (const name of reached) for (const [from, to] of ties) if (from === name) reached.add(to!);
  return [gate, ...gates.filter((one) => one !== gate && reached.has(one.name))];
}

/** Null where the version lacks the gate, or has locked it or a gate that must move with it. */
export function switchOf(gate: Gate, version: Version, gates: Gate[]): GateSwitch | null {
  const state = stateAt(gate, version);
  if (!state) return null;
  const value = !state.default;
  const tied = tiedGates(gate, value, version, gates);
  const moved = tied.filter((one) => one === gate || stateAt(one, version)?.default === !value);
  if (moved.some((one) => stateAt(one, version)!.locked)) return null;

  const apiVersions = value ? uniq(tied.flatMap((one) => prerequisitesAt(one, 'api-version', version.minor))) : [];
  const componentsKnown = moved.every(({ componentsReason }) => componentsReason !== null);
  const readers = [
    ...moved.flatMap(({ components, componentsReason }) => (componentsReason ? components : CLUSTER_COMPONENTS)),
    ...(apiVersions.length > 0 ? ['kube-apiserver'] : []),
  ];
  const refusedBy = moved
    .flatMap(({ componentDifferences }) => componentDifferences)
    .filter((difference) => difference.release === version.minor && !difference.state)
    .map(({ component }) => component);
  return {
    release: version.minor,
    scope: gate.scope,
    value,
    gates: moved.map(settingName),
    components: uniq([...CLUSTER_COMPONENTS, ...readers]).filter(
      (component) => readers.includes(component) && !refusedBy.includes(component),
    ),
    componentsKnown,
    refusedBy: uniq(refusedBy),
    apiVersions,
  };
}
