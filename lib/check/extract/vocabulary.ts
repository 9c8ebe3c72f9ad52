import { COMPONENTS, type Component } from './model';

export const GATES_KEY = /feature[-_]?gates/i;
/** A file without any of these is not parsed. */
export const GATES_MENTION = /feature[-_]?gates|customNoUpgrade|(?:emulated|min[-_]compatibility)[-_]version/i;
/** Within a file, the API groups may be set apart from the gates that need them. */
export const MENTION = new RegExp(`${GATES_MENTION.source}|runtime[-_]?config(?![-_a-z])`, 'i');

const OTHER_FLAG =
  /(?:runtime[-_]?config|(?:emulated|min[-_]compatibility)[-_]version)$|(?<=^-*|[ =.]-*)config(?:-dir)?$/i;

/** Of the flags that bear on gates, the one that a key ends in, and the words before it. */
export function otherFlagIn(key: string): { flag: string; prefix: string } | null {
  const match = OTHER_FLAG.exec(key);
  return match && { flag: wordsOf(match[0]).replaceAll(' ', '-'), prefix: key.slice(0, match.index) };
}

/** `kubeAPIServer_extraArgs` is "kube api server extra args". */
export const wordsOf = (key: string): string =>
  key
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase();

const anyWord = (words: string, flags = ''): RegExp =>
  new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|')})\\b`, flags);

/** Projects with gates of their own, some of them named like Kubernetes'. A dot stands for a space or a dash. */
const PROJECTS = anyWord(`
  cert.?manager kube.?virt csi cloud.?controller cloud.?provider karpenter karmada antrea kueue volcano koordinator
  kruise crossplane gardenlet strimzi autoscaler descheduler metrics.server virtual.kubelet rbac.proxy ingress
  external.dns node.feature.discovery otel otelcol opentelemetry prometheus istio cilium calico flux kubeedge etcd
  keda kyverno knative tekton longhorn metallb linkerd kuberay velero openyurt kubevela agones jobset vpa capi
  kube.?state.?metrics kube.?ovn kubeflow spark.operator`);

/** Roles that no Kubernetes component has. */
const OTHER_ROLES = anyWord(`
  operator webhook cainjector provisioner resizer snapshotter attacher sidecars? driver plugin collector exporter
  manager controller addons?`);

const NEUTRAL = anyWord(
  `feature gates featuregates extraargs extra additional custom args? arguments flags? options opts config configuration spec
  template values? vars all default data env environment list string set`,
  'g',
);

const CLUSTER_WIDE = anyWord(`kube kubernetes k8s cluster control.?plane master minikube k3s rke2 k0s microk8s kind`);

const KEY_NAMES: [Component, full: RegExp, short: RegExp | null][] = [
  ['kubelet', /\bkubelet/, null],
  ['kube-apiserver', /\b(kube|k8s|kubernetes|kubeadm) ?api( ?server)?\b/, /^api ?server$/],
  ['kube-controller-manager', /\b(kube|k8s|kubernetes|kubeadm) ?controller|\bkcm\b/, /^controller ?manager$/],
  ['kube-scheduler', /\b(kube|k8s|kubernetes|kubeadm) ?scheduler/, /^scheduler$/],
  ['kube-proxy', /\b(kube|k8s|kubernetes) ?proxy/, /^proxy$/],
];

/** The words of a key that say whose it is. */
export const subjectOf = (key: string): string => wordsOf(key).replace(NEUTRAL, '').replace(/ +/g, ' ').trim();

export const projectIn = (text: string): string | null => PROJECTS.exec(wordsOf(text))?.[0].replace(' ', '-') ?? null;
export const isOtherRole = (subject: string): boolean => OTHER_ROLES.test(subject);
export const isClusterWide = (subject: string): boolean => CLUSTER_WIDE.test(subject);

/** A name that only Kubernetes' component has, such as `kubeAPIServer`. */
export const fullName = (subject: string): Component | null =>
  KEY_NAMES.find(([, full]) => full.test(subject))?.[0] ?? null;

/** A name that other projects use too, such as `scheduler`. */
export function shortName(subject: string): Component | null {
  const name = subject.replace(CLUSTER_WIDE, '').trim();
  return KEY_NAMES.find(([, , short]) => short?.test(name))?.[0] ?? null;
}

/** `registry.k8s.io/kube-proxy-amd64:v1.30.0` and `C:\k\kube-proxy.exe` are both "kube-proxy". */
export const programName = (pathOrImage: string): string =>
  pathOrImage
    .split(/[\\/]/)
    .at(-1)!
    .replace(/[:@].*/, '')
    .replace(/\.exe$|-(amd64|arm64|arm|ppc64le|s390x)$/, '');

export const componentRun = (program: string): Component | null =>
  [...COMPONENTS, 'kubeadm' as const].find((component) => component === programName(program)) ?? null;

/** Programs and images that hand gates on to the components. */
export const isInstaller = (program: string): boolean =>
  /^(hyperkube|minikube|k3s|k3d|rke2?|k0s|kind|kops|microk8s|kubelite|talosctl|eksctl|kwokctl)\b/.test(
    programName(program),
  ) || program.includes('kindest/node');

/** API groups whose `featureGates`, with no component named, go to all of them. */
export const isInstallerGroup = (group: string): boolean =>
  /^(kind\.(x-|sigs\.)k8s\.io|k0s(ctl)?\.k0sproject\.io)$/.test(group);

export const CHART_KEYS = [
  'replicacount',
  'installcrds',
  'crds',
  'nameoverride',
  'podannotations',
  'tolerations',
  'rbac',
  'serviceaccount',
  'nodeselector',
  'webhook',
];
export const KUBELET_KEYS = [
  'maxpods',
  'clusterdns',
  'cgroupdriver',
  'evictionhard',
  'failswapon',
  'staticpodpath',
  'clusterdomain',
  'readonlyport',
  'rotatecertificates',
  'servertlsbootstrap',
  'kubereserved',
  'systemreserved',
  'cpumanagerpolicy',
  'memoryswap',
];
