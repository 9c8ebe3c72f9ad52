import { isUnexpanded } from '../gates/shared';
import type { Rule } from '../model';
import { givenTo } from '../receivers';
import { optionJudgement, type OptionSubject } from './shared';

/** An option that is refused unless a gate is set. That is certain only where the component's whole command is in view. */
export const needsGate: Rule<OptionSubject> = ({ standing, peers }) => {
  const { needsGate: gate, release, option, component } = standing;
  if (!gate) return null;
  const wanted = !option!.needsGate!.off;
  if (peers().some((peer) => givenTo(peer, release).values.get(gate) === wanted)) return null;
  const commands = peers().filter((peer) => peer.source === 'command' && peer.component === component);
  const isSure = commands.length > 0 && !peers().some(({ gates }) => gates.some(isUnexpanded));
  const found = optionJudgement('option-needs-gate', standing, { since: option!.needsGate!.from });
  if (isSure) return found;
  return { ...found, severity: 'warning', statement: `${found.statement} Its flags are not all in the input.` };
};
