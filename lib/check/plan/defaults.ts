import { kubeadmId } from '@/lib/lifecycle/state';
import { stepsAlong } from '@/lib/lifecycle/way';
import { switchFor } from '../judge/switches';
import type { DefaultChange, Finding } from '../model';
import type { Route } from './route';

/** The defaults that flip on the way, of the gates that nothing sets. */
export function defaultChanges({ index, stops }: Route, findings: Finding[]): DefaultChange[] {
  const set = new Set(findings.map(({ gate, component }) => (component === 'kubeadm' ? kubeadmId(gate) : gate)));
  const usesKubeadm = findings.some(({ component }) => component === 'kubeadm');
  const steps = index.gates
    .filter(({ name }) => !set.has(name))
    .filter(({ scope }) => scope === 'kubernetes' || (scope === 'kubeadm' && usesKubeadm))
    .flatMap((gate) => stepsAlong(gate, stops, index.rules.releases))
    .filter(({ kinds }) => kinds.includes('default-on') || kinds.includes('default-off'))
    .filter(({ after }) => !set.has(switchFor(after!)?.name ?? ''));
  return stops.flatMap(({ version }) =>
    steps
      .filter(({ release }) => release === version)
      .map(({ gate, release, after }) => ({ gate, release, default: after!.default! })),
  );
}
