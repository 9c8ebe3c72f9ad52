import { onOff, stageWord } from '@/lib/text/wording';
import { stateFor } from '../effects';
import type { GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Judgement, Program, Rule } from '../model';
import { switchNamed } from '../switches';
import { heldSince, remarksOn } from './remarks';
import { byName } from './shared';

function accepted(program: Program, name: string, on: boolean): Judgement {
  const { index, scope, target, emulated } = program;
  const gate = index.gate(scope, name);
  if (!gate) {
    const statement = `Turns ${onOff(on)} every ${switchNamed(name)?.stage} gate that is not set by name.`;
    return judgement(program, 'ok', { statement });
  }
  const state = stateFor(program, gate)!;
  const since = heldSince(gate, (emulated ?? target).minor, (run) => run.stage === state.stage);
  const value = state.locked ? `locked ${onOff(on)}` : `${onOff(state.default!)} by default`;
  const emulating = emulated ? ` in the emulated ${emulated.minor}` : '';
  const statement = `${name} is ${stageWord(state.stage)}${emulating} since ${since}${state.default === null ? '' : `, and ${value}`}.${remarksOn(program, gate, state, on)}`;
  if (state.stage === 'alpha' && on && emulated) {
    const doubt = 'Alpha gates are unsupported under emulation, and the binary refuses some.';
    const fix = 'Try it on your own binary, or leave it out for as long as you emulate.';
    return judgement(program, 'unsupported', { gate, since, statement: `${statement} ${doubt}`, fix });
  }
  const code = state.stage === 'ga' || state.stage === 'deprecated' ? state.stage : 'ok';
  return judgement(program, code, { gate, since, statement });
}

const [turnedOff, turnedOn] = [false, true].map((on) => byName((program, name) => accepted(program, name, on)));

/** The last rule: where an accepted gate stands in its life. */
export const stage: Rule<GateSubject> = (subject, scene) => (subject.on ? turnedOn : turnedOff)!(subject, scene);
