import { memoize } from 'es-toolkit';
import type { Setting } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import { oncePer } from '@/lib/lifecycle/once-per';
import type { GateSubject } from '../gate-list';
import type { Judgement, Program, Receiver, Rule } from '../model';

export const VARIABLE = 'It holds a variable that is not expanded here. Check the expanded text.';

export const isUnexpanded = ({ name, value }: Setting): boolean => holdsVariable(name) || holdsVariable(value ?? '');

/** Its name is looked up by nobody. */
export const isUnread = ({ setting }: GateSubject, { dropsGates }: Receiver): boolean =>
  dropsGates || Boolean(setting.ignored);

/** A rule that needs only the name. Its answers are kept, since a fleet's manifests repeat the same few settings. */
export function byName(judge: (program: Program, name: string) => Judgement | null): Rule<GateSubject> {
  const answersOf = oncePer((program: Program) => memoize((name: string) => judge(program, name)));
  return (subject, { receiver }) => (isUnread(subject, receiver) ? null : answersOf(subject.program)(subject.name));
}
