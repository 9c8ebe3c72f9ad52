import { settingName } from '@/lib/lifecycle/state';
import { compareVersions } from '@/lib/lifecycle/version';
import { refuses, stateFor, unsetValue, type Values } from '../judge/effects';
import type { Program } from '../judge/judgement';
import type { KnownGate } from '../rules';

const wasRemoved = ({ target }: Program, { removedIn }: KnownGate): boolean =>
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
  return given === undefined || refuses(program, successor, given)
    ? behaviourWithout(program, successor, values)
    : given;
}

/**
 * The index of the first program on the way from which, to the last, deleting a setting changes nothing; else null.
 * Where it is refused, that depends on whether what it asks for happens anyway.
 */
export function firstSafeStop(way: Program[], gate: KnownGate, on: boolean, values: Values): number | null {
  let safeFrom: number | null = 0;
  let wasInForce = false;
  for (const [stop, program] of way.entries()) {
    const without = behaviourWithout(program, gate, values);
    const refused = refuses(program, gate, on);
    wasInForce ||= !refused;
    const pointless = without === null || (!wasInForce && gate.fate?.kind === 'dropped');
    if (without === on) safeFrom ??= stop;
    else if (!refused || !pointless) safeFrom = null;
  }
  return safeFrom;
}
