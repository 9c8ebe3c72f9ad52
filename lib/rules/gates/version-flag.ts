import { readMinor } from '../emulation';
import type { GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Rule } from '../model';
import { isUnexpanded, VARIABLE } from './shared';

/** An `--emulated-version` or `--min-compatibility-version` that is refused. */
export const versionFlag: Rule<GateSubject> = ({ setting, program }, { receiver }) => {
  if (receiver.versionFlags.some((flag) => flag.name === setting.name && isUnexpanded(flag))) return VARIABLE;
  const { target, emulated } = program;
  const read = readMinor(receiver, setting.name, target.minor, emulated?.minor);
  return read && typeof read === 'object' ? judgement(program, 'invalid', read) : null;
};
