import { uniq } from 'es-toolkit';
import type { Gate, Scope } from '../model';
import { stateAt, type Target } from '../releases';
import { cellAt, settingName } from '../state';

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

const requiredBy = (gate: Gate, minor: string): string[] => cellAt(gate, minor)?.requires ?? [];

/** The gate, and every gate that must move with it: what it requires when turned on, what requires it when off. */
function movedTogether(gate: Gate, value: boolean, version: Version, gates: Gate[]): Gate[] {
  const requires = (one: Gate, other: Gate) => requiredBy(one, version.minor).includes(other.name);
  const reached = new Set([gate]);
  for (const one of reached)
    for (const other of gates) if (value ? requires(one, other) : requires(other, one)) reached.add(other);
  return [...reached].filter((one) => one === gate || stateAt(one, version)?.default === !value);
}

/** Null where the version lacks the gate, or has locked it or a gate that must move with it. */
export function switchOf(gate: Gate, version: Version, gates: Gate[]): GateSwitch | null {
  const state = stateAt(gate, version);
  if (!state) return null;
  const value = !state.default;
  const moved = movedTogether(gate, value, version, gates);
  if (moved.some((one) => stateAt(one, version)!.locked)) return null;

  const componentsKnown = moved.every(({ components }) => components.length > 0);
  const readers = moved.flatMap(({ components }) => (components.length > 0 ? components : CLUSTER_COMPONENTS));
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
    apiVersions: [],
  };
}
