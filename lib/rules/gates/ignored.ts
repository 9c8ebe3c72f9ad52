import type { GateSubject } from '../gate-list';
import { judgement } from '../judgement';
import type { Rule } from '../model';
import { isUnread } from './shared';

const BESIDE_CONFIG = {
  statement: 'It has no effect: with --config, kube-proxy takes its gates from that file alone.',
  fix: 'Delete it. If it was meant to apply, put it under featureGates in that file, and check the file.',
};

/** A setting where the component does not look. */
export const ignored: Rule<GateSubject> = (subject, { receiver }) => {
  const { program, name, setting } = subject;
  if (!isUnread(subject, receiver)) return null;
  const gate = program.index.gate(program.scope, name);
  return judgement(program, 'ignored', { ...(setting.ignored ?? BESIDE_CONFIG), gate });
};
