import type { Fault } from '@/lib/input/model';
import { MIXED_PREFIXES, type GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Receiver, Rule } from '../model';
import { CUT } from '../neighbours';
import { isUnexpanded, VARIABLE } from './shared';

function faultOf({ name, setting: { value, type, fault } }: GateSubject, { typed }: Receiver): Fault {
  if (fault) return fault;
  if (type && typed) {
    const statement = `This config takes only booleans, and the value of ${name} is not one.`;
    return { statement, fix: 'Write true or false, without quotes.' };
  }
  if (!value) return { statement: `${name} has no value.`, fix: `Write ${name}=true or ${name}=false.` };
  const statement = `The value of ${name} is not a boolean.`;
  if (/^["'].*["']$/.test(value)) return { statement, fix: 'Remove the quotes: no shell takes them off here.' };
  if (!value.endsWith(CUT)) return { statement, fix: 'Write true or false.' };
  return { statement, fix: 'Separate the gates with commas, and give any other flag an argument of its own.' };
}

/** A value that is no boolean, or that cannot be seen. */
export const value: Rule<GateSubject> = (subject, { receiver }) => {
  const { setting, program, name, on, mixesPrefixes } = subject;
  if (setting.ignored) return null;
  if (isUnexpanded(setting)) return VARIABLE;
  if (setting.nameOnly) return 'This release accepts the name, and the message does not give its value.';
  const fault = on === null ? faultOf(subject, receiver) : mixesPrefixes && MIXED_PREFIXES;
  return fault ? judgement(program, 'invalid', { ...fault, gate: program.index.gate(program.scope, name) }) : null;
};
