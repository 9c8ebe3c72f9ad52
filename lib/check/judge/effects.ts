import type { State } from '@/lib/lifecycle/model';
import { stateAt } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import type { KnownGate } from '../rules';
import type { Program } from './judgement';
import { switchFor } from './switches';

/** What a process is given, by the names that configs use. */
export type Values = ReadonlyMap<string, boolean>;

/** A gate must exist in the binary, and takes its state from the emulated release. */
export function stateFor({ target, emulated, component }: Program, gate: KnownGate): State | null {
  const own = stateAt(gate, target, component);
  return own && emulated ? stateAt(gate, emulated, component) : own;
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
