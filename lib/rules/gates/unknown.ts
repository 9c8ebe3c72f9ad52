import { stateAt } from '@/lib/lifecycle/releases';
import { PREFIXES_SINCE, type GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Rule } from '../model';
import { switchNamed } from '../switches';
import { byName } from './shared';

const CUT_OFF = 'The line is cut off inside the name. Give the whole line, as journalctl --no-pager prints it.';

const nameless = byName((program, name) => {
  const { index, scope, target } = program;
  if (index.gate(scope, name) || (scope === 'kubernetes' && switchNamed(name))) return null;
  if (/^\w*\s*:\s*\w+$/.test(name) && !/(true|false)$/i.test(name)) {
    const statement = `The prefix is read as part of the name: only kube-apiserver, kube-controller-manager and kube-scheduler take one, from ${PREFIXES_SINCE}.`;
    return judgement(program, 'unknown', { statement, fix: 'Remove the prefix.' });
  }
  const statement = name
    ? `No release of ${scope === 'kubeadm' ? 'kubeadm' : 'Kubernetes'} has a gate named ${name}.`
    : 'A value has no gate before it.';
  if (/["']/.test(name))
    return judgement(program, 'unknown', { statement, fix: 'Remove the quotes: no shell takes them off here.' });
  const meant = index.suggest(scope, name);
  if (!meant)
    return judgement(program, 'unknown', { statement, fix: 'Delete it, or move it to the program whose gate it is.' });
  const gate = index.gate(scope, meant);
  const lacking = gate && !stateAt(gate, target) ? ` ${target.version} does not have that one either.` : '';
  return judgement(program, 'unknown', { gate, statement, fix: `Did you mean ${meant}?${lacking}` });
});

/** A name that no release has. */
export const unknown: Rule<GateSubject> = (subject, scene) => {
  const answer = nameless(subject, scene);
  return answer && subject.setting.cutOff ? CUT_OFF : answer;
};
