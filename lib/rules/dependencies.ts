import { stateAt } from '@/lib/lifecycle/releases';
import { refuses, stateFor } from './effects';
import type { Program, Values } from './model';
import { switchFor } from './switches';

/** A gate that is on while one that it requires is off. */
export interface Breach {
  gate: string;
  required: string;
  /** The required gate is not in the emulated release, which usually makes it off. */
  unsure: boolean;
}

/** A gate's value, and the name of the setting that gives it. */
function effectOf(program: Program, values: Values, name: string): { on: boolean | null; by?: string; unsure?: true } {
  const gate = program.index.gate('kubernetes', name);
  if (!gate || !stateAt(gate, program.target, program.component)) return { on: null };
  const state = stateFor(program, gate);
  if (!state) return { on: false, unsure: true };
  if (values.has(name) && !refuses(program, gate, values.get(name)!)) return { on: values.get(name)!, by: name };
  const by = switchFor(state)?.name;
  return by && values.has(by) ? { on: values.get(by)!, by } : { on: state.default };
}

/** By the name of the setting to blame. The binary's dependencies hold, whatever it emulates. */
export function breachesOf(program: Program, values: Values): Map<string, Breach[]> {
  const blamed = new Map<string, Breach[]>();
  if (program.scope !== 'kubernetes') return blamed;
  for (const { name: gate, requires } of program.index.dependents(program.target.minor)) {
    const dependent = effectOf(program, values, gate);
    if (!dependent.on) continue;
    for (const required of requires) {
      const { on, by, unsure = false } = effectOf(program, values, required);
      const culprit = dependent.by === gate ? gate : (by ?? dependent.by);
      if (on === false && culprit) blamed.set(culprit, [...(blamed.get(culprit) ?? []), { gate, required, unsure }]);
    }
  }
  return blamed;
}

/** A gate with all that must follow it: what it requires when on, what requires it when off. Null if one is refused. */
function withFollowers(program: Program, values: Values, first: string, on: boolean): string[] | null {
  const dependents = program.index.dependents(program.target.minor);
  const names = new Set([first]);
  for (const name of names) {
    const gate = program.index.gate('kubernetes', name)!;
    if (!stateFor(program, gate) || refuses(program, gate, on)) return null;
    const followers = on
      ? (dependents.find((dependent) => dependent.name === name)?.requires ?? [])
      : dependents.filter(({ requires }) => requires.includes(name)).map((dependent) => dependent.name);
    for (const follower of followers) if (effectOf(program, values, follower).on === !on) names.add(follower);
  }
  return [...names];
}

/** The settings that mend a culprit's breaches. They keep what the culprit asks for, where the locks allow it. */
export function remedyFor(program: Program, values: Values, culprit: string): Map<string, boolean> {
  const remedy = new Map<string, boolean>();
  const preferred = values.get(culprit)!;
  for (const { gate, required } of breachesOf(program, values).get(culprit) ?? []) {
    const current = new Map([...values, ...remedy]);
    if (!effectOf(program, current, gate).on || effectOf(program, current, required).on) continue;
    for (const on of [preferred, !preferred]) {
      const names = withFollowers(program, current, on ? required : gate, on);
      for (const name of names ?? []) remedy.set(name, on);
      if (names) break;
    }
  }
  return remedy;
}
