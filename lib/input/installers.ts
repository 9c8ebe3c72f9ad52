import { COMPONENTS, type Component } from './model';

/** A component's flags, its config file, an installer's own arguments, or the value of the flag of that name. */
export type Holds =
  | 'flags'
  | 'config'
  | 'arguments'
  | 'feature-gates'
  | 'runtime-config'
  | 'enable-admission-plugins'
  | 'disable-admission-plugins';

export interface Installer {
  name: string;
  /** The API groups of its files, and the names of its programs and images. */
  groups?: RegExp;
  programs?: RegExp;
  /** What it calls the API server, the controller manager, the scheduler, the kubelet and kube-proxy. */
  sections?: string;
  /** The ends of key paths, variables or flags, with `§` for a section. Case and punctuation do not count. */
  places?: Record<string, Holds>;
  /** The same for names so common that they count only in its own files and commands. Their gates go to all. */
  own?: Record<string, Holds>;
  /** Its input shows every API version that is turned on. */
  showsApis?: boolean;
  /** kubeadm's own gates may stand among the components'. */
  mixed?: boolean;
  /** `+Gate` turns a gate on, and `-Gate` turns it off. */
  signs?: boolean;
  /** An empty list for one component inherits the list for all. */
  inherits?: boolean;
}

const ADMISSION: Record<string, Holds> = {
  '§.enableAdmissionPlugins': 'enable-admission-plugins',
  '§.disableAdmissionPlugins': 'disable-admission-plugins',
};

/** Where installers keep a component's settings. Of two rows with one place, the first counts. */
export const INSTALLERS: Installer[] = [
  {
    name: 'kubeadm, Cluster API',
    groups: /^kubeadm\.k8s\.io$|(^|\.)cluster\.x-k8s\.io$/,
    sections: 'apiServer controllerManager scheduler kubelet -',
    places: { '§.extraArgs': 'flags' },
  },
  {
    name: 'kind',
    groups: /^kind\.(x-|sigs\.)k8s\.io$/,
    programs: /^(kind|kindest\/node)$/,
    own: { featureGates: 'feature-gates', runtimeConfig: 'runtime-config' },
    showsApis: true,
  },
  {
    name: 'minikube',
    programs: /^minikube$/,
    sections: 'apiserver controller-manager scheduler kubelet proxy',
    own: { 'feature-gates': 'feature-gates' },
    mixed: true,
  },
  {
    name: 'k3s, RKE2, k3d',
    groups: /^k3d\.io$|\.cattle\.io$/,
    programs: /^(k3s|k3d|k3sup|rke2)$/,
    sections: 'kube-apiserver kube-controller-manager kube-scheduler kubelet kube-proxy',
    places: { '§-arg': 'flags', '§-args': 'flags', '§-extra-args': 'flags', INSTALL_K3S_EXEC: 'arguments' },
    own: { 'k3s-arg': 'arguments', 'k3s-server-arg': 'arguments', 'k3s-agent-arg': 'arguments' },
  },
  {
    name: 'RKE',
    sections: 'kube-api kube-controller scheduler kubelet kubeproxy',
    places: { '§.extra_args': 'flags', '§.extra_args_array': 'flags' },
  },
  {
    name: 'Talos',
    programs: /^talosctl$/,
    sections: '- - - kubelet proxy',
    places: { '§.extraArgs': 'flags', 'kubelet.extraConfig': 'config' },
  },
  {
    name: 'k0s',
    groups: /(^|\.)k0sproject\.io$/,
    programs: /^k0s$/,
    sections: 'api - - - kubeProxy',
    places: { '§.extraArgs': 'flags', '§.rawArgs': 'flags' },
    own: { featureGates: 'feature-gates' },
  },
  {
    name: 'Kubespray',
    sections: 'kube_apiserver kube_controller kube_scheduler kubelet kube_proxy',
    places: {
      '§_feature_gates': 'feature-gates',
      kube_feature_gates: 'feature-gates',
      kube_api_runtime_config: 'runtime-config',
      kube_kubeadm_apiserver_extra_args: 'flags',
      kube_kubeadm_controller_extra_args: 'flags',
      kube_kubeadm_scheduler_extra_args: 'flags',
      kubelet_custom_flags: 'flags',
      kubelet_node_custom_flags: 'flags',
      kubelet_config_extra_args: 'config',
      kubelet_node_config_extra_args: 'config',
      ...ADMISSION,
    },
    inherits: true,
  },
  {
    name: 'kOps, Gardener',
    groups: /^kops(\.k8s\.io)?$|^core\.gardener\.cloud$/,
    programs: /^kops$/,
    sections: 'kubeAPIServer kubeControllerManager kubeScheduler kubelet kubeProxy',
    places: {
      '§.featureGates': 'feature-gates',
      'masterKubelet.featureGates': 'feature-gates',
      'controlPlaneKubelet.featureGates': 'feature-gates',
      'kubeAPIServer.runtimeConfig': 'runtime-config',
      'kubeAPIServer.admissionControl': 'enable-admission-plugins',
      'kubeAPIServer.appendAdmissionPlugins': 'enable-admission-plugins',
      'kubeAPIServer.admissionPlugins': 'enable-admission-plugins',
    },
    own: { 'kubernetes-feature-gates': 'feature-gates' },
    signs: true,
  },
  {
    name: 'EKS',
    groups: /^eksctl\.io$/,
    programs: /^eksctl$/,
    places: { 'kubelet.flags': 'flags', 'kubelet.config': 'config', kubeletExtraConfig: 'config' },
  },
  {
    name: 'KubeKey',
    groups: /^kubekey\.kubesphere\.io$/,
    sections: 'apiserver controllerManager scheduler - -',
    places: { '§Args': 'flags', kubeletConfiguration: 'config', kubeProxyConfiguration: 'config' },
    own: { 'kubernetes.featureGates': 'feature-gates' },
  },
  { name: 'OpenShift', groups: /^kubecontrolplane\.config\.openshift\.io$/, places: { apiServerArguments: 'flags' } },
  { name: 'MicroK8s, KWOK', programs: /^(microk8s|kubelite|kwokctl|hyperkube)$/ },
];

const squashed = (path: string): string => path.replace(/[^a-z\d]/gi, '').toLowerCase();

interface Place {
  holds: Holds;
  installer: Installer;
}

const SECTIONS = new Map<string, Component>();
const PLACES = new Map<string, Place>();
for (const installer of INSTALLERS.toReversed()) {
  const sections = (installer.sections?.split(' ') ?? []).map(squashed);
  for (const [index, name] of sections.entries()) if (name) SECTIONS.set(name, COMPONENTS[index]!);
  for (const [path, holds] of Object.entries(installer.places ?? {}))
    for (const name of path.includes('§') ? sections.filter(Boolean) : [''])
      PLACES.set(squashed(path.replace('§', name)), { holds, installer });
  for (const [path, holds] of Object.entries(installer.own ?? {}))
    PLACES.set(`${installer.name} ${squashed(path)}`, { holds, installer });
}

export const sectionNamed = (name: string): Component | null => SECTIONS.get(squashed(name)) ?? null;

/** What the table says of the end of a path of keys. */
export function placeAt(keys: string[], within: Installer | undefined): (Place & { own?: boolean }) | undefined {
  const ends = [squashed(keys.slice(-2).join('')), squashed(keys.at(-1) ?? '')];
  const own = within && ends.map((end) => PLACES.get(`${within.name} ${end}`)).find(Boolean);
  return PLACES.get(ends[0]!) ?? PLACES.get(ends[1]!) ?? (own && { ...own, own: true });
}
