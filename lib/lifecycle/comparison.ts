import { changeKinds, type GradedStep } from './changes';
import { isLegacySwitch } from './feature';
import type { Gate, Release, State } from './model';
import { linkTo } from './notes';
import { stateAt, type Target } from './releases';
import type { SigNote } from './sig-notes';
import { compareVersions } from './version';
import { isDowngrade, stepsAlong, wayBetween } from './way';

/** What an operator must do about a gate, most pressing first. */
export const ACTIONS = [
  'delete',
  'forced',
  'locked',
  'flipped',
  'legacy',
  'new-on',
  'read',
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
  /** A cluster that never set it behaves differently after the move, be the gate locked or gone by then. */
  flips: boolean;
}

export interface Comparison {
  from: Target;
  to: Target;
  downgrade: boolean;
  /** In the order of `ACTIONS`, then by name. */
  differences: Difference[];
  /** The notes on the way that require action. */
  actionNotes: SigNote[];
}

function actionFor(gate: Gate, before: State | null, after: State | null): Action {
  if (!before && !after) return 'transient';
  if (!after) return gate.scope === 'kubectl' ? 'ignored' : 'delete';
  // A gate that arrives locked off offers nothing, and refuses to be turned on.
  if (!before && isLegacySwitch(gate) && !after.locked) return 'legacy';
  if (!before) return after.default ? 'new-on' : after.locked ? 'locked' : 'new';
  const kinds = changeKinds(before, after);
  const flips = kinds.includes('default-on') || kinds.includes('default-off');
  if (flips) return after.locked ? 'forced' : 'flipped';
  if (kinds.includes('locked')) return 'locked';
  return kinds.includes('deprecated') ? 'deprecated' : 'moved';
}

/** What a gate that is not set amounts to. Null before it came, or where its fate does not say. */
function unsetValue({ fate, removedIn }: Gate, state: State | null, { minor }: Target): boolean | null {
  if (state) return state.default;
  if (!removedIn || compareVersions(minor, removedIn) < 0) return null;
  return fate?.kind === 'always-on' || (fate?.kind === 'always-off' || fate?.kind === 'dropped' ? false : null);
}

/** Read in the direction of travel: on a downgrade, a gate that the older release lacks is `removed`. */
export function compare(
  gates: Gate[],
  releases: Release[],
  from: Target,
  to: Target,
  actionNotes: SigNote[] = [],
): Comparison {
  const way = wayBetween(releases, from, to);
  const differences = gates.flatMap((gate): Difference | [] => {
    const steps = stepsAlong(gate, way, releases);
    if (steps.length === 0) return [];
    const [before, after] = [stateAt(gate, from), stateAt(gate, to)];
    const action = actionFor(gate, before, after);
    const mustRead = action === 'moved' && actionNotes.some((note) => linkTo(note, gate.name));
    const [was, is] = [unsetValue(gate, before, from), unsetValue(gate, after, to)];
    const flips = was !== null && is !== null && was !== is;
    return { gate, before, after, steps, action: mustRead ? 'read' : action, flips };
  });
  return {
    from,
    to,
    downgrade: isDowngrade(from, to),
    differences: differences.sort((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action)),
    actionNotes,
  };
}

/** The two ends of `1.30...1.33`, as written. */
export function splitRange(range: string): [string, string] | null {
  const [from, to, ...rest] = range.split(/\.{2,3}/);
  return from && to && rest.length === 0 ? [from, to] : null;
}

/** The ranges between each two neighbouring minors, in both directions. */
export const neighbouringRanges = (releases: Release[]): string[] =>
  releases.slice(1).flatMap(({ version }, index) => {
    const previous = releases[index]!.version;
    return [`${previous}...${version}`, `${version}...${previous}`];
  });
