import type { Fault } from '@/lib/input/model';
import { holdsVariable } from '@/lib/input/templates';
import { MIXED_PREFIXES, type GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Rule } from '../model';
import { VARIABLE } from './shared';

function faultOf({ setting, prefix, name }: GateSubject): Fault | undefined {
  if (setting.listFault) return setting.listFault;
  if (prefix !== '' && prefix !== 'kube') {
    const rest = name.slice(name.indexOf(':') + 1).trim();
    const fix =
      setting.value === null ? `Write ${prefix}=${rest || 'true'}.` : 'Remove the prefix; only kube: is known.';
    return { statement: `${prefix}: is read as a component prefix.`, fix };
  }
  if (setting.value !== null || setting.nameOnly) return;
  if (prefix && name.trim().endsWith(':')) return MIXED_PREFIXES;
  if (name === '') return { statement: 'A space stands where a gate should.', fix: 'Remove the stray comma or space.' };
}

/** What the parser refuses before it looks the name up. */
export const syntax: Rule<GateSubject> = (subject) => {
  if (holdsVariable(subject.name)) return VARIABLE;
  const fault = faultOf(subject);
  return fault ? judgement(subject.program, 'invalid', fault) : null;
};
