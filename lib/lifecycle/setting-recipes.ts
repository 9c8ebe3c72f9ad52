import type { Cell, Gate } from './model';
import { cellAt, settingName } from './state';
import { compareVersions } from './version';

export interface Recipe {
  title: string;
  text: string;
}

const KUBEADM_SECTIONS: Record<string, string> = {
  'kube-apiserver': 'apiServer',
  'kube-controller-manager': 'controllerManager',
  'kube-scheduler': 'scheduler',
};

/** The gate, and every gate that must move with it: what it requires when turned on, what requires it when off. */
function mustMoveTogether(gate: Gate, release: string, value: boolean, gates: Gate[]): string[] {
  const cells = new Map(
    gates.flatMap((other) => (cellAt(other, release) ? [[other.name, cellAt(other, release)!]] : [])),
  );
  const moved = new Set([gate.name]);
  for (const name of moved) {
    const tied = value
      ? cells.get(name)!.requires
      : [...cells].filter(([, cell]) => cell.requires.includes(name)).map(([other]) => other);
    for (const other of tied) if (cells.get(other)?.default === !value) moved.add(other);
  }
  return [...moved];
}

/** Examples that turn a gate away from its default. */
export function settingRecipes(
  gate: Gate,
  cell: Cell,
  gates: Gate[],
): { value: boolean; alongWith: string[]; recipes: Recipe[] } {
  const value = !cell.default;
  const alongWith = mustMoveTogether(gate, cell.release, value, gates).slice(1);
  const names = [settingName(gate), ...alongWith];
  const flag = names.map((name) => `${name}=${value}`).join(',');
  const map = ['featureGates:', ...names.map((name) => `  ${name}: ${value}`)];
  const config = (title: string, apiVersion: string, kind: string, lines: string[]): Recipe => ({
    title,
    text: [`apiVersion: ${apiVersion}`, `kind: ${kind}`, ...lines].join('\n'),
  });
  // kubeadm's v1beta4 came with 1.31, and turned extraArgs from a map into a list.
  const v1beta4 = compareVersions(cell.release, '1.31') >= 0;
  const kubeadm = (lines: string[]) =>
    config('kubeadm', `kubeadm.k8s.io/v1beta${v1beta4 ? 4 : 3}`, 'ClusterConfiguration', lines);
  const extraArg = v1beta4 ? ['    - name: feature-gates', `      value: ${flag}`] : [`    feature-gates: ${flag}`];
  const listed = Object.keys(KUBEADM_SECTIONS).filter((component) => gate.components.includes(component));
  const sections = (listed.length > 0 ? listed : Object.keys(KUBEADM_SECTIONS)).map(
    (component) => KUBEADM_SECTIONS[component],
  );

  const recipes = {
    kubectl: [{ title: 'Environment', text: `export ${flag}` }],
    kubeadm: [{ title: 'Flag', text: `kubeadm init --feature-gates=${flag}` }, kubeadm(map)],
    kubernetes: [
      { title: 'Flag', text: `--feature-gates=${flag}` },
      config('KubeletConfiguration', 'kubelet.config.k8s.io/v1beta1', 'KubeletConfiguration', map),
      kubeadm(sections.flatMap((section) => [`${section}:`, '  extraArgs:', ...extraArg])),
      config('kind', 'kind.x-k8s.io/v1alpha4', 'Cluster', map),
    ],
  }[gate.scope];
  return { value, alongWith, recipes };
}
