import { uniq } from 'es-toolkit';
import {
  featureAt,
  isIgnored,
  isLegacySwitch,
  isSetting,
  requiredBy,
  unmetNeeds,
  type FeatureGate,
  type FeatureNeed,
  type FeatureStatus,
  type Overrides,
  type Version,
} from '../feature';
import type { Gate, Scope } from '../model';
import { stateAt } from '../releases';
import { settingName } from '../state';

/** The components of a cluster that take `--feature-gates`. */
export const CLUSTER_COMPONENTS = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kubelet',
  'kube-proxy',
];

export type SwitchGate = FeatureGate & Pick<Gate, 'components' | 'componentsReason' | 'componentDifferences'>;

/** What makes a feature work in one release, or stops one that works there by default. */
export interface GateSwitch {
  release: string;
  scope: Scope;
  /** The gate that controls the feature in that release, as configs spell it. */
  name: string;
  isLegacy: boolean;
  value: boolean;
  /** The gates to give that value: its own first, unless that has it already. */
  gates: string[];
  /** Those on which to set the gates. */
  components: string[];
  /** False where `components` is every component, as it is not known which of them read the gates. */
  componentsKnown: boolean;
  /** Components of this release that do not start with one of the gates. */
  refusedBy: string[];
  /** The API versions that the API server must be told to serve. */
  apiVersions: string[];
  /** The flags and fields to set, and what else the cluster must have. */
  config: FeatureNeed[];
  caution: string | null;
}

/** The gate, and every gate that requires it, however indirectly. */
export function withDependents<G extends FeatureGate>(gate: G, minor: string, gates: G[]): G[] {
  const reached = new Set([gate]);
  for (const { name } of reached)
    for (const other of gates) if (requiredBy(other, minor).includes(name)) reached.add(other);
  return [...reached];
}

/** Null where no setting changes the outcome. */
function gatesToMove(
  status: FeatureStatus<SwitchGate>,
  version: Version,
  gates: SwitchGate[],
  overrides: Overrides,
): SwitchGate[] | null {
  const { gate, outcome, always, state } = status;
  if (outcome === 'works') {
    if (always || !state || isIgnored(gate, version)) return null;
    const isOn = (one: SwitchGate) => overrides.gates?.[one.name] ?? stateAt(one, version)?.default;
    const moved = withDependents(gate, version.minor, gates).filter(isOn);
    return moved.some((one) => stateAt(one, version)!.locked) ? null : moved;
  }
  if (outcome !== 'opt-in' && outcome !== 'needs-more' && !(outcome === 'unknown' && state)) return null;
  const off = unmetNeeds(status).flatMap(({ kind, name }) => (kind === 'gate' ? name : []));
  return [...(outcome === 'needs-more' ? [] : [gate]), ...gates.filter(({ name }) => off.includes(name))];
}

/** Null where nothing can be set: the feature is not there, or it is locked, or a gate that must move with it is. */
export function switchOf(
  asked: SwitchGate,
  version: Version,
  gates: SwitchGate[],
  overrides: Overrides = {},
): GateSwitch | null {
  const status = featureAt(asked, version, gates, overrides);
  const moved = gatesToMove(status, version, gates, overrides);
  if (!moved) return null;
  const value = status.outcome !== 'works';
  const needs = value ? status.needs.filter(({ met }) => !met) : [];
  const apiVersions = needs.flatMap(({ kind, name }) => (kind === 'api-version' ? name : []));
  const readers = [
    ...moved.flatMap(({ components, componentsReason }) => (componentsReason ? components : CLUSTER_COMPONENTS)),
    // A gate that guards kinds is read by the API server, whichever other components it has.
    ...(apiVersions.length > 0 && moved.length > 0 ? ['kube-apiserver'] : []),
  ];
  const refusedBy = moved
    .flatMap(({ componentDifferences }) => componentDifferences)
    .filter((difference) => difference.release === version.minor && !difference.state)
    .map(({ component }) => component);
  return {
    release: version.minor,
    scope: status.gate.scope,
    name: settingName(status.gate),
    isLegacy: isLegacySwitch(status.gate),
    value,
    gates: moved.map(settingName),
    components: uniq([...CLUSTER_COMPONENTS, ...readers]).filter(
      (component) => readers.includes(component) && !refusedBy.includes(component),
    ),
    componentsKnown: moved.every(({ componentsReason }) => componentsReason !== null),
    refusedBy: uniq(refusedBy),
    apiVersions,
    config: needs.filter(({ kind }) => kind !== 'gate' && kind !== 'api-version'),
    caution: (needs.some(isSetting) && status.gate.feature?.caution) || null,
  };
}
