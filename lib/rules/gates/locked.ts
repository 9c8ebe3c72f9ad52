import { settingName } from '@/lib/lifecycle/state';
import { onOff } from '@/lib/text/wording';
import { stateFor } from '../effects';
import type { GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Rule } from '../model';
import { heldSince, remarksOn } from './remarks';

/** A value other than the locked one, where the program checks it. */
export const locked: Rule<GateSubject> = ({ program, name, on, reach }, { receiver }) => {
  const { index, scope, target, emulated } = program;
  const gate = index.gate(scope, name);
  const state = gate && stateFor(program, gate);
  if (!state?.locked || state.default !== !on || reach !== 'validated' || receiver.merge?.replaced.has(name))
    return null;
  const since = heldSince(gate!, (emulated ?? target).minor, (run) => run.locked === true);
  const emulating = emulated ? ` in the emulated ${emulated.minor}` : '';
  const statement = `${settingName(gate!)} is locked ${onOff(!on)}${emulating}, since ${since}.${remarksOn(program, gate!, state, on!)}`;
  return judgement(program, 'locked', { gate, since, statement, settled: true });
};
