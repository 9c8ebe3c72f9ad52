import type { GateSubject } from '../gate-list';
import type { Rule } from '../model';

/** A value that gives way to another. */
export const overridden: Rule<GateSubject> = ({ name, overriddenBy }, { receiver }) => {
  if (overriddenBy) return `Another value, on line ${overriddenBy.line}, overrides it.`;
  const replaced = receiver.merge?.replaced.get(name);
  return replaced ? `Another value, at ${replaced.by}, overrides it.` : null;
};

/** A setting that is gone before even its name is looked at. */
export const discarded: Rule<GateSubject> = (subject, scene) => {
  const replaced = scene.receiver.merge?.replaced.get(subject.name);
  if (replaced?.deleted) return `The null at ${replaced.by} deletes this key before the kubelet validates it.`;
  return subject.reach === 'dropped' ? overridden(subject, scene) : null;
};
