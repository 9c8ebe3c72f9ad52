import type { Basis, Cell, Gate, Release, State } from '@/lib/lifecycle/model';
import { newestRelease } from '@/lib/lifecycle/releases';
import { historyOf, stateOf } from '@/lib/lifecycle/state';
import { addMinors } from '@/lib/lifecycle/version';

/** The part of a gate that says when it existed, and in which state. */
export type GateStates = Pick<
  Gate,
  | 'name'
  | 'scope'
  | 'description'
  | 'cells'
  | 'history'
  | 'removedIn'
  | 'startKnown'
  | 'patchDifferences'
  | 'componentDifferences'
  | 'possibleBackports'
>;

export const plainCell = (release: string, state: State, basis: Basis): Cell => ({
  release,
  ...stateOf(state),
  basis,
  requires: [],
  carriedFrom: null,
  requiresCarriedFrom: null,
});

/** Empty for a name that no release has. */
export function gateStates(
  known: Pick<GateStates, 'name' | 'scope' | 'cells'> & Partial<GateStates>,
  releases: Release[],
): GateStates[] {
  const last = known.cells.at(-1)?.release;
  if (!last) return [];
  const removedIn = last === newestRelease(releases).version ? null : addMinors(last, 1);
  const unremarkable = { patchDifferences: [], componentDifferences: [], possibleBackports: [] };
  const history = historyOf(known.cells, removedIn);
  return [{ description: null, startKnown: true, ...unremarkable, ...known, removedIn, history }];
}
