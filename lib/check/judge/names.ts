import { stateAt } from '@/lib/lifecycle/releases';
import { settingName } from '@/lib/lifecycle/state';
import { addMinors, compareVersions, minorOf } from '@/lib/lifecycle/version';
import { describeFate } from '@/lib/text/wording';
import type { Judgement } from '../model';
import type { KnownGate } from '../rules';
import { mayBeBackported } from './effects';
import { PREFIXES_SINCE } from './parser';
import { judgement, type Program } from './judgement';
import { switchNamed } from './switches';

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

function absent(program: Program, gate: KnownGate): Judgement {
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
  const lacking = stateAt(gate, target) ? `${component} ${target.version}` : target.version;
  const arrival = arrives === minorOf(arrives) ? `it arrives in ${arrives}` : `it is there by ${arrives}`;
  const statement = unsure
    ? `${name} is not in ${newest}, the last patch of ${target.minor} that was observed. Its official page puts it in ${target.minor}, so a later patch may have it as a backport.`
    : `${lacking} does not have ${name}; ${arrival}.`;
  const fix = unsure ? 'Look for it in the --help of your own binary.' : `Delete it until you run ${arrives}.`;
  return judgement(program, 'not-yet', { gate, since: arrives, statement, fix, unsure });
}

function misplaced(program: Program, name: string): Judgement | null {
  const { index, scope, target } = program;
  const gate = index.gate(scope === 'kubeadm' ? 'kubernetes' : 'kubeadm', name) ?? index.gate('kubectl', name);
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
  const fix = stateAt(gate, target)
    ? `Move it to ${move}.`
    : `Delete it: ${target.version} does not have it there either.`;
  return judgement(program, 'unknown', { gate, statement: `${name} is ${statement}.`, fix });
}

function unknown(program: Program, name: string): Judgement {
  const { index, scope, target } = program;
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
}

/** Null where the program accepts the name. */
export function judgeName(program: Program, name: string): Judgement | null {
  const { index, scope, target, component } = program;
  const since = scope === 'kubernetes' && switchNamed(name)?.since;
  if (since) {
    if (compareVersions(target.minor, since) >= 0) return null;
    return judgement(program, 'not-yet', {
      since,
      statement: `${name} arrives in ${since}.`,
      fix: 'Set the gates by name.',
    });
  }
  const gate = index.gate(scope, name);
  if (gate) return stateAt(gate, target, component) ? null : absent(program, gate);
  return misplaced(program, name) ?? unknown(program, name);
}
