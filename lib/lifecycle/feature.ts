import { uniq } from 'es-toolkit';
import { inSpan } from './api';
import type { ConfigNeed, FeatureFacts } from './feature-facts';
import type { Gate, State } from './model';
import { oncePer } from './once-per';
import { stateAt, type Target } from './releases';
import { cellAt, prerequisitesAt } from './state';
import { compareVersions } from './version';

export type FeatureGate = Pick<
  Gate,
  'name' | 'scope' | 'cells' | 'patchDifferences' | 'prerequisites' | 'removedIn' | 'fate'
> & { feature?: FeatureFacts | null };

export type Version = Pick<Target, 'minor' | 'observed'>;

/** What a cluster or a platform has set. Whatever it leaves out is upstream's default. */
export interface Overrides {
  gates?: Record<string, boolean>;
  /** Those that it serves beyond the default ones. */
  apiVersions?: string[];
}

/**
 * - `works`: with nothing more set.
 * - `needs-more`: its gate is on, or no longer needed, but one of its needs is not met.
 * - `opt-in`: its gate is off, and can be turned on.
 * - `off`: its gate, or one that it needs, cannot be turned on.
 * - `moved`: a setting has taken the gate's place.
 */
export const FEATURE_OUTCOMES = [
  'works',
  'needs-more',
  'opt-in',
  'off',
  'gone',
  'moved',
  'not-yet',
  'unknown',
] as const;
export type FeatureOutcome = (typeof FEATURE_OUTCOMES)[number];

/** `met` is null for what the cluster must have, such as a driver: that qualifies an answer, and never decides it. */
export type FeatureNeed = Omit<ConfigNeed, 'kind' | 'from' | 'to'> & {
  kind: ConfigNeed['kind'] | 'gate' | 'api-version';
  met: boolean | null;
};

export interface FeatureStatus<G extends FeatureGate = FeatureGate> {
  /** For a legacy switch, this is about the old behaviour. */
  outcome: FeatureOutcome;
  /** The gate that controls the feature in this version, or was the last to, or will be the first to. */
  gate: G;
  /** With an override as its default. Null where the version lacks that gate. */
  state: State | null;
  /** No gate can turn it off. */
  always: boolean;
  /** All that it needs besides its gate. A gate that cannot be off is left out. */
  needs: FeatureNeed[];
}

export const isLegacySwitch = (gate: Pick<FeatureGate, 'feature'>): boolean => gate.feature?.keeps !== undefined;

/** Its own gate is no obstacle. */
export const isSwitchedOn = ({ outcome }: FeatureStatus): boolean => outcome === 'works' || outcome === 'needs-more';

export const isSetting = ({ kind }: FeatureNeed): boolean => kind === 'flag' || kind === 'field';

export const unmetNeeds = ({ needs }: Pick<FeatureStatus, 'needs'>): FeatureNeed[] =>
  needs.filter(({ met }) => met === false);

/** The gates that must be on too, whether or not the release declares it. */
export const requiredBy = (gate: Pick<Gate, 'cells' | 'prerequisites'>, minor: string): string[] => [
  ...(cellAt(gate, minor)?.requires ?? []),
  ...prerequisitesAt(gate, 'gate', minor),
];

const positionsIn = oncePer((gates: { name: string }[]) => new Map(gates.map(({ name }, at) => [name, at])));
const named = <G extends { name: string }>(gates: G[], name: string): G | undefined =>
  gates[positionsIn(gates).get(name) ?? -1];

const hasReached = (release: string | null | undefined, { minor }: Version): boolean =>
  Boolean(release) && compareVersions(release!, minor) <= 0;

/** The gate is still accepted, but its feature is there whatever it says. */
export const isIgnored = (gate: FeatureGate, version: Version): boolean => hasReached(gate.feature?.alwaysIn, version);

/** The gate, then each that it was renamed to or merged into. The last one controls the feature, or did. */
export function lineOf<G extends Pick<Gate, 'name' | 'fate'>>(gate: G, gates: G[]): G[] {
  const line = new Set([gate]);
  for (const { fate } of line) {
    const successor = fate?.successor && named(gates, fate.successor);
    if (successor) line.add(successor);
  }
  return [...line];
}

/** The names that it had before, newest first. A gate that was merged into it was another switch. */
export function formerSelves<G extends Pick<Gate, 'name' | 'fate'>>(gate: G, gates: G[]): G[] {
  const line = new Set([gate]);
  for (const { name } of line)
    for (const other of gates) if (other.fate?.kind === 'renamed' && other.fate.successor === name) line.add(other);
  return [...line].slice(1);
}

function controllingGate<G extends FeatureGate>(gate: G, version: Version, gates: G[]): G {
  if (stateAt(gate, version)) return gate;
  if (!hasReached(gate.removedIn, version))
    return formerSelves(gate, gates).find((one) => stateAt(one, version)) ?? gate;
  const line = lineOf(gate, gates);
  return line.find((one) => !hasReached(one.removedIn, version)) ?? line.at(-1)!;
}

/** The gate, then every gate that it rests on in this minor, however indirectly. */
export function withRequired<G extends FeatureGate>(gate: G, minor: string, gates: G[]): G[] {
  const reached = new Set([gate]);
  for (const one of reached)
    for (const required of requiredBy(one, minor).flatMap((name) => named(gates, name) ?? [])) reached.add(required);
  return [...reached];
}

const isOn = ({ name }: FeatureGate, state: State, overrides: Overrides): boolean | null =>
  (state.locked ? undefined : overrides.gates?.[name]) ?? state.default;

function needsOf(gate: FeatureGate, version: Version, gates: FeatureGate[], overrides: Overrides): FeatureNeed[] {
  const tied = withRequired(gate, version.minor, gates);
  const otherGates = tied.slice(1).flatMap((one): FeatureNeed[] => {
    const state = stateAt(one, version);
    if (!state || (state.locked && state.default)) return [];
    return [{ kind: 'gate', name: one.name, met: isOn(one, state, overrides) === true }];
  });
  const apiVersions = uniq(tied.flatMap((one) => prerequisitesAt(one, 'api-version', version.minor)));
  const config = (gate.feature?.config ?? []).filter((need) => inSpan(need, version.minor));
  return [
    ...otherGates,
    ...apiVersions.map((name) => ({
      kind: 'api-version' as const,
      name,
      met: overrides.apiVersions?.includes(name) ?? false,
    })),
    ...config.map(({ from, to, ...need }) => ({ ...need, met: need.kind === 'other' ? null : false })),
  ];
}

const OUTCOME_OF_FATE: Partial<Record<NonNullable<Gate['fate']>['kind'], FeatureOutcome>> = {
  'always-on': 'works',
  'always-off': 'off',
  dropped: 'gone',
  moved: 'moved',
};

/** What the gate alone allows, before its needs are looked at. */
function outcomeOfGate(gate: FeatureGate, version: Version, overrides: Overrides): FeatureOutcome {
  const { goneIn, arrivesIn, since } = gate.feature ?? {};
  if (hasReached(goneIn, version)) return 'gone';
  if (isIgnored(gate, version)) return 'works';
  if (arrivesIn && !hasReached(arrivesIn, version)) return 'not-yet';
  const state = stateAt(gate, version);
  if (state) {
    const on = isOn(gate, state, overrides);
    return on === null ? 'unknown' : on ? 'works' : state.locked ? 'off' : 'opt-in';
  }
  if (hasReached(gate.removedIn, version)) return OUTCOME_OF_FATE[gate.fate!.kind] ?? 'unknown';
  // What a legacy switch keeps was there before it.
  if (!since) return isLegacySwitch(gate) ? 'works' : 'not-yet';
  return compareVersions(since, gate.cells[0]!.release) < 0 && hasReached(since, version) ? 'works' : 'not-yet';
}

/** Does the gate's feature work in this version? Every page and command asks this, so that none can disagree. */
export function featureAt<G extends FeatureGate>(
  asked: G,
  version: Version,
  gates: G[],
  overrides: Overrides = {},
): FeatureStatus<G> {
  const gate = controllingGate(asked, version, gates);
  const upstream = stateAt(gate, version);
  const state = upstream && { ...upstream, default: isOn(gate, upstream, overrides) };
  const outcome = outcomeOfGate(gate, version, overrides);
  const without = { gate, state, always: false, needs: [] };
  if (outcome !== 'works' && outcome !== 'opt-in') return { outcome, ...without };

  const needs = needsOf(gate, version, gates, overrides);
  const unmet = unmetNeeds({ needs });
  if (unmet.some(({ kind, name }) => kind === 'gate' && stateAt(named(gates, name)!, version)!.locked))
    return { outcome: 'off', ...without, needs };
  if (outcome === 'opt-in') return { outcome, ...without, needs };
  const isFixed = !state || state.locked === true || isIgnored(gate, version);
  const always = isFixed && !needs.some(({ kind }) => kind === 'gate');
  return { outcome: unmet.length > 0 ? 'needs-more' : 'works', gate, state, always, needs };
}
