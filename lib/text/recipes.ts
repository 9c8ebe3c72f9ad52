import { compact } from 'es-toolkit';
import type { State } from '@/lib/lifecycle/model';
import type { GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { listed, onOff } from './wording';

/** What a gate's recipes do. */
export function describeSwitch({
  release,
  value,
  gates,
  components,
  componentsKnown,
  apiVersions,
}: GateSwitch): string {
  const others = gates.slice(1);
  return compact([
    `To turn it ${onOff(value)} in ${release}, set it on ${componentsKnown ? listed(components) : 'every component'}.`,
    others.length > 0 && `${listed(others)} must be ${onOff(value)} as well.`,
    apiVersions.length > 0 && `The API server must also serve ${listed(apiVersions)}.`,
    !componentsKnown && 'It is not known which components read it; those that do not will ignore it.',
  ]).join(' ');
}

/** Why a version has no recipe for a gate in this state. */
export function describeNoSwitch(state: State | null, version: string): string {
  if (!state) return `${version} does not have this gate.`;
  const lock = state.locked ? 'It is locked' : 'A gate that is tied to it is locked';
  return `${lock} in ${version}, so it is always ${onOff(Boolean(state.default))} there.`;
}
