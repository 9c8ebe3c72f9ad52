import { stateAt } from '@/lib/lifecycle/releases';
import { judgement } from '../judgement';
import { byName } from './shared';

/** A gate of another of Kubernetes' programs. */
export const misplaced = byName((program, name) => {
  const { index, scope, target } = program;
  const gate = index.gate(scope === 'kubeadm' ? 'kubernetes' : 'kubeadm', name) ?? index.gate('kubectl', name);
  if (!gate || index.gate(scope, name)) return null;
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
});
