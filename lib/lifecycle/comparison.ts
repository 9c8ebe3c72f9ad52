import { changeKinds, type GradedStep } from './changes';
import type { Gate, Release, State } from './model';
import { basisAt, resolveTarget, stateAt, type Target } from './releases';
import { weakest } from './state';
import { compareVersions, minorRange } from './version';

/** What an operator must do about a gate, most pressing first. */
export const ACTIONS = [
  'delete',
  'locked',
  'flipped',
  'new-on',
  'deprecated',
  'ignored',
  'new',
  'moved',
  'transient',
] as const;
export type Action = (typeof ACTIONS)[number];

export interface Difference {
  gate: Gate;
  before: State | null;
  after: State | null;
  steps: GradedStep[];
  action: Action;
}

export interface Comparison {
  from: Target;
  to: Target;
  downgrade: boolean;
  /** In the order of `ACTIONS`, then by name. */
  differences: Difference[];
}

function actionFor(gate: Gate, before: State | null, after: State | null): Action {
  if (!before && !after) return 'transient';
  if (!after) return gate.scope === 'kubectl' ? 'ignored' : 'delete';
  if (!before) return after.default ? 'new-on' : 'new';
  const kinds = changeKinds(before, after);
  if (kinds.includes('locked')) return 'locked';
  if (kinds.includes('default-on') || kinds.includes('default-off')) return 'flipped';
  return kinds.includes('deprecated') ? 'deprecated' : 'moved';
}

/** The observed points from the older version to the newer: its minor's later patches, then each minor. */
function stopsBetween(releases: Release[], older: Target, newer: Target): Target[] {
  const sameMinor = older.minor === newer.minor;
  const patches = releases
    .find(({ version }) => version === older.minor)!
    .observed.map(({ version }) => version)
    .filter((patch) => compareVersions(patch, older.observed!) > 0)
    .filter((patch) => !sameMinor || compareVersions(patch, newer.observed!) <= 0);
  const between = [...patches, ...minorRange(older.minor, newer.minor).slice(1, -1)];
  return [older, ...between.map((version) => resolveTarget(releases, version)!), ...(sameMinor ? [] : [newer])];
}

function stepsAlong(gate: Gate, stops: Target[], releases: Release[]): GradedStep[] {
  const states = stops.map((stop) => stateAt(gate, stop));

  return stops.slice(1).flatMap((stop, index) => {
    const [before = null, after = null] = [states[index], states[index + 1]];
    const kinds = changeKinds(before, after);
    if (kinds.length === 0) return [];
    return {
      gate: gate.name,
      release: stop.version,
      kinds,
      before,
      after,
      basis: weakest(basisAt(gate, stops[index]!, releases), basisAt(gate, stop, releases)),
    };
  });
}

/** Read in the direction of travel: on a downgrade, a gate that the older release lacks is `removed`. */
export function compare(gates: Gate[], releases: Release[], from: Target, to: Target): Comparison {
  const downgrade = compareVersions(from.version, to.version) > 0;
  const stops = downgrade ? stopsBetween(releases, to, from).reverse() : stopsBetween(releases, from, to);
  const differences = gates.flatMap((gate): Difference | [] => {
    const steps = stepsAlong(gate, stops, releases);
    if (steps.length === 0) return [];
    const [before, after] = [stateAt(gate, from), stateAt(gate, to)];
    return { gate, before, after, steps, action: actionFor(gate, before, after) };
  });
  return {
    from,
    to,
    downgrade,
    differences: differences.sort((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action)),
  };
}

/** The two ends of `1.30...1.33`, as written. */
export function splitRange(range: string): [string, string] | null {
  const [from, to, ...rest] = range.split(/\.{2,3}/);
  return from && to && rest.length === 0 ? [from, to] : null;
}
