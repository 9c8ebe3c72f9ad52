import { compareVersions } from '@/lib/lifecycle/version';
import { stateFor } from '../effects';
import { judgement } from '../judgement';
import { byName } from './shared';

/** A gate that the binary has, and the release that it emulates lacks. */
export const unemulated = byName((program, name) => {
  const { index, scope, emulated } = program;
  const gate = index.gate(scope, name);
  if (!emulated || !gate || stateFor(program, gate)) return null;
  return judgement(program, 'not-yet', {
    gate,
    unsure: true,
    since: gate.history.find(({ from }) => compareVersions(from, emulated.minor) > 0)?.from,
    statement: `${name} is not in the emulated ${emulated.minor}. An emulating binary refuses most such gates, but not all.`,
    fix: 'Delete it for as long as you emulate that release.',
  });
});
