import { settingName } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { refuses, stateFor, unsetValue } from '@/lib/rules/effects';
import type { KnownGate } from '@/lib/rules/facts';
import type { Program, Values } from '@/lib/rules/model';

/** A gate's setting on its way. */
export interface Course {
  gate: KnownGate;
  on: boolean;
  way: Program[];
  /** Each set of values that it may stand among: its own process's, and those with the process's other sources. */
  among: Values[];
}

export const wasRemoved = ({ target }: Program, { removedIn }: KnownGate): boolean =>
  removedIn !== null && compareVersions(target.minor, removedIn) >= 0;

/** Whether a gate's behaviour is on where nothing sets it by name, after its removal too. Null if that is not known. */
export function behaviourWithout(program: Program, gate: KnownGate, values: Values): boolean | null {
  const state = stateFor(program, gate);
  if (state) return unsetValue(state, values);
  if (!gate.fate || !wasRemoved(program, gate)) return null;
  const { kind } = gate.fate;
  if (kind === 'always-on' || kind === 'always-off' || kind === 'dropped') return kind === 'always-on';
  const successor = program.index.successorOf(gate);
  // The field that a gate moved to leaves things as they were by default.
  if (!successor) return kind === 'moved' ? gate.cells.at(-1)!.default : null;
  const given = values.get(settingName(successor));
  const counts = given !== undefined && !refuses(program, successor, given);
  return counts ? given : behaviourWithout(program, successor, values);
}

/** The gate that has a gate's switch in this program: itself, or the last of its new names so far. */
export function currentGate(program: Program, gate: KnownGate): KnownGate {
  const successor = gate.fate?.kind === 'renamed' && wasRemoved(program, gate) && program.index.successorOf(gate);
  return successor ? currentGate(program, successor) : gate;
}

/**
 * The index of the first stop from which, to the last, deleting a setting changes nothing; else null.
 * Where it is refused, that depends on whether what it asks for happens anyway.
 */
export function firstSafeStop({ gate, on, way, among }: Course): number | null {
  let safeFrom: number | null = 0;
  let wasInForce = false;
  for (const [stop, program] of way.entries()) {
    const without = among.map((values) => behaviourWithout(program, gate, values));
    const current = currentGate(program, gate);
    const refused = refuses(program, current, on);
    wasInForce ||= !refused;
    const pointless = without.includes(null) || (!wasInForce && current.fate?.kind === 'dropped');
    if (without.every((value) => value === on)) safeFrom ??= stop;
    else if (!refused || !pointless) safeFrom = null;
  }
  return safeFrom;
}
