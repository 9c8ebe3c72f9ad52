import { stateAt } from '@/lib/lifecycle/releases';
import { settingName } from '@/lib/lifecycle/state';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import { describeFate } from '@/lib/text/wording';
import { mayBeBackported } from '../effects';
import type { KnownGate } from '../facts';
import { judgement } from '../judgement';
import type { Judgement, Program } from '../model';
import { switchNamed } from '../switches';
import { byName } from './shared';

/** What became of a removed gate, and of each of its successors up to the target. */
function afterlife(program: Program, gate: KnownGate): string {
  const { index, target } = program;
  if (!gate.fate) return '';
  const own = describeFate(gate.fate);
  const successor = index.successorOf(gate);
  if (!successor?.removedIn || compareVersions(successor.removedIn, target.minor) > 0)
    return [own, gate.fate.reason].filter(Boolean).join(' ');
  return `${own} ${settingName(successor)} was removed too, in ${successor.removedIn}. ${afterlife(program, successor)}`;
}

/** The first later version that has the gate, and the first version since which it has been missing. */
function neighbours(program: Program, gate: KnownGate): { arrives?: string; left?: string } {
  const { index, target, component } = program;
  const patches = index.patchesOf(target.minor);
  const has = patches.map((patch) => stateAt(gate, patch, component) !== null);
  const here = patches.findIndex(({ version }) => version === target.observed);
  const minors = index.rules.releases.filter(({ version }) => stateAt(gate, index.target(version), component));
  const before = minors.findLast(({ version }) => compareVersions(version, target.minor) < 0);
  const lastPatch = has.lastIndexOf(true, here);
  return {
    arrives:
      patches[has.indexOf(true, here)]?.version ??
      minors.find(({ version }) => compareVersions(version, target.minor) > 0)?.version,
    left: lastPatch >= 0 ? patches[lastPatch + 1]?.version : before && addMinors(before.version, 1),
  };
}

function lacking(program: Program, gate: KnownGate): Judgement {
  const { index, target, component } = program;
  const name = settingName(gate);
  const { arrives, left } = neighbours(program, gate);
  if (!arrives) {
    const since = left ?? gate.removedIn;
    const statement = `${name} was removed in ${since}. ${afterlife(program, gate)}`.trim();
    return judgement(program, 'removed', { gate, since, statement, fix: 'Delete it.', settled: true });
  }
  const newest = index.patchesOf(target.minor).at(-1)?.version ?? target.version;
  const unsure = mayBeBackported(program, gate);
  const who = stateAt(gate, target) ? `${component} ${target.version}` : target.version;
  const arrival = arrives === minorOf(arrives) ? `it arrives in ${arrives}` : `it is there by ${arrives}`;
  const statement = unsure
    ? `${name} is not in ${newest}, the last patch of ${target.minor} that was observed. Its official page puts it in ${target.minor}, so a later patch may have it as a backport.`
    : `${who} does not have ${name}; ${arrival}.`;
  const fix = unsure ? 'Look for it in the --help of your own binary.' : `Delete it until you run ${arrives}.`;
  return judgement(program, 'not-yet', { gate, since: arrives, statement, fix, unsure });
}

/** A gate that the program no longer has, or does not have yet. */
export const absent = byName((program, name) => {
  const { index, scope, target, component } = program;
  const since = scope === 'kubernetes' && switchNamed(name)?.since;
  if (since && compareVersions(target.minor, since) < 0) {
    const statement = `${name} arrives in ${since}.`;
    return judgement(program, 'not-yet', { since, statement, fix: 'Set the gates by name.' });
  }
  const gate = index.gate(scope, name);
  return gate && !stateAt(gate, target, component) ? lacking(program, gate) : null;
});
