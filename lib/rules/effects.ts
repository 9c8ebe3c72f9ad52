import type { State } from '@/lib/lifecycle/model';
import { differenceOn } from '@/lib/lifecycle/platform-rules';
import { stateAt } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import type { KnownGate } from './facts';
import type { Program, Values } from './model';
import { switchFor } from './switches';

/** A gate must exist in the binary, takes its state from the emulated release, and its default from the platform. */
export function stateFor({ index, target, emulated, component, platform }: Program, gate: KnownGate): State | null {
  const own = stateAt(gate, target, component);
  const state = own && emulated ? stateAt(gate, emulated, component) : own;
  if (!state || !platform || state.locked) return state;
  const row = differenceOn(index.rules.platforms, platform, target.minor, gate.name, [component ?? 'kube-apiserver']);
  if (!row || row.value.default === state.default) return state;
  // A difference that holds only on some of the platform's clusters leaves the default unknown.
  return { ...state, default: row.value.when ? null : row.value.default };
}

/** The gate's page puts it in this minor, and the target is newer than any patch that was observed. */
export function mayBeBackported({ index, target }: Program, gate: KnownGate): boolean {
  const newest = index.patchesOf(target.minor).at(-1)?.version ?? target.version;
  return gate.possibleBackports.includes(target.minor) && compareVersions(target.version, newest) > 0;
}

/** Only where that is certain. */
export function refuses(program: Program, gate: KnownGate, on: boolean): boolean {
  if (!stateAt(gate, program.target, program.component)) return !mayBeBackported(program, gate);
  const state = stateFor(program, gate);
  return Boolean(state?.locked && state.default === !on);
}

/** A gate's value where it is not set by name. */
export const unsetValue = (state: State, values: Values): boolean | null =>
  values.get(switchFor(state)?.name ?? '') ?? state.default;
