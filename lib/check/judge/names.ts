import { settingName } from '@/lib/lifecycle/state';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import type { Ruling } from '../model';
import type { GateRule } from '../rules';
import { PREFIXES_SINCE } from './parser';
import { stateIn, switchNamed } from './rulebook';
import { rule, type Judge } from './ruling';

function removalFix({ book, target }: Judge, { fate, scope }: GateRule, on: boolean | null): string {
  const reason = fate?.reason ? ` ${fate.reason}` : '';
  if (fate?.kind === 'always-on' || fate?.kind === 'always-off') {
    const always = fate.kind === 'always-on';
    const loss = on === !always ? `, and can no longer be turned ${always ? 'off' : 'on'}` : '';
    return `Delete it: the behaviour is always ${always ? 'on' : 'off'}${loss}.${reason}`;
  }
  if (fate?.kind === 'dropped') return `Delete it: the feature is gone.${reason}`;
  if (!fate?.successor) return `Delete it.${reason}`;
  const successor = book.rules.gates.find(({ name }) => name === fate.successor);
  const state = successor?.scope === scope && stateIn(successor, target);
  const name = successor ? settingName(successor) : fate.successor;
  if (state && !state.locked) return `Rename it to ${name}, which replaced it.${reason}`;
  return `Delete it: it was replaced by ${name}, which cannot be changed in ${target.version}.${reason}`;
}

/** The first later version that has the gate, and the first version since which it has been missing. */
function neighbours(judge: Judge, gate: GateRule): { arrives?: string; left?: string } {
  const { book, target, component } = judge;
  const patches = book.patchesOf(target.minor);
  const has = patches.map((patch) => stateIn(gate, patch, component) !== null);
  const here = patches.findIndex(({ version }) => version === target.observed);
  const minors = book.rules.releases.filter(({ version }) => stateIn(gate, book.target(version), component));
  const before = minors.findLast(({ version }) => compareVersions(version, target.minor) < 0);
  const lastPatch = has.lastIndexOf(true, here);
  return {
    arrives:
      patches[has.indexOf(true, here)]?.version ??
      minors.find(({ version }) => compareVersions(version, target.minor) > 0)?.version,
    left: lastPatch >= 0 ? patches[lastPatch + 1]?.version : before && addMinors(before.version, 1),
  };
}

function absent(judge: Judge, gate: GateRule, on: boolean | null): Ruling {
  const { book, target, component } = judge;
  const name = settingName(gate);
  const { arrives, left } = neighbours(judge, gate);
  if (!arrives) {
    const statement = `${name} was removed in ${left ?? gate.removedIn}.`;
    return rule(judge, 'removed', { gate, since: left ?? gate.removedIn, statement, fix: removalFix(judge, gate, on) });
  }
  const newest = book.patchesOf(target.minor).at(-1)?.version ?? target.version;
  const unsure = gate.possibleBackports?.includes(target.minor) && compareVersions(target.version, newest) > 0;
  const lacking = stateIn(gate, target) ? `${component} ${target.version}` : target.version;
  const arrival = arrives === minorOf(arrives) ? `it arrives in ${arrives}` : `it is there by ${arrives}`;
  const statement = unsure
    ? `${name} is not in ${newest}, the last patch of ${target.minor} that was observed. Its official page puts it in ${target.minor}, so a later patch may have it as a backport.`
    : `${lacking} does not have ${name}; ${arrival}.`;
  const fix = unsure ? 'Look for it in the --help of your own binary.' : `Delete it until you run ${arrives}.`;
  return rule(judge, 'not-yet', { gate, since: arrives, statement, fix, unsure });
}

function misplaced(judge: Judge, name: string): Ruling | null {
  const { book, scope, target } = judge;
  const gate = book.gate(scope === 'kubeadm' ? 'kubernetes' : 'kubeadm', name) ?? book.gate('kubectl', name);
  if (!gate) return null;
  const [statement, move] = {
    kubernetes: [
      "a gate of the components, not one of kubeadm's own",
      "a component's extraArgs, or to featureGates in a KubeletConfiguration",
    ],
    kubeadm: [
      "one of kubeadm's own gates, which no component accepts",
      "featureGates in kubeadm's ClusterConfiguration",
    ],
    kubectl: ["a variable of kubectl's, not a gate", "kubectl's environment"],
  }[gate.scope];
  const fix = stateIn(gate, target)
    ? `Move it to ${move}.`
    : `Delete it: ${target.version} does not have it there either.`;
  return rule(judge, 'unknown', { gate, statement: `${name} is ${statement}.`, fix });
}

function unknown(judge: Judge, name: string): Ruling {
  const { book, scope, target } = judge;
  if (/^\w*\s*:\s*\w+$/.test(name) && !/(true|false)$/i.test(name)) {
    const statement = `The prefix is read as part of the name: only kube-apiserver, kube-controller-manager and kube-scheduler take one, from ${PREFIXES_SINCE}.`;
    return rule(judge, 'unknown', { statement, fix: 'Remove the prefix.' });
  }
  const statement = name
    ? `No release of ${scope === 'kubeadm' ? 'kubeadm' : 'Kubernetes'} has a gate named ${name}.`
    : 'A value has no gate before it.';
  if (/["']/.test(name))
    return rule(judge, 'unknown', { statement, fix: 'Remove the quotes: no shell takes them off here.' });
  const meant = book.suggest(scope, name);
  if (!meant)
    return rule(judge, 'unknown', { statement, fix: 'Delete it, or move it to the program whose gate it is.' });
  const gate = book.gate(scope, meant);
  const lacking = gate && !stateIn(gate, target) ? ` ${target.version} does not have that one either.` : '';
  return rule(judge, 'unknown', { gate, statement, fix: `Did you mean ${meant}?${lacking}` });
}

/** Null where the program accepts the name. */
export function refusalOfName(judge: Judge, name: string, on: boolean | null): Ruling | null {
  const { book, scope, target, component } = judge;
  const since = scope === 'kubernetes' && switchNamed(name)?.since;
  if (since) {
    if (compareVersions(target.minor, since) >= 0) return null;
    return rule(judge, 'not-yet', { since, statement: `${name} arrives in ${since}.`, fix: 'Set the gates by name.' });
  }
  const gate = book.gate(scope, name);
  if (gate) return stateIn(gate, target, component) ? null : absent(judge, gate, on);
  return misplaced(judge, name) ?? unknown(judge, name);
}
