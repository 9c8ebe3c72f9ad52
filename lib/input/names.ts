import { distance } from 'fastest-levenshtein';
import { INSTALLERS, type Installer } from './installers';
import { COMPONENTS, type Component } from './model';

export const GATES_KEY = /feature[-_]?gates/i;
export const GATES_MENTION = /feature[-_]?gates|customNoUpgrade/i;
/** `featureGate`, `featuresGates`, `faetureGates`. */
export const isSlipForGatesKey = (key: string): boolean =>
  /^[a-z]{10,14}$/i.test(key) && !GATES_KEY.test(key) && distance(key.toLowerCase(), 'featuregates') <= 2;
/** A component's name, and then a flag: in any language, that may be its command line. */
export const COMMAND_MENTION =
  /\bkube(?:let|-apiserver|-controller-manager|-scheduler|-proxy)(?:\.exe)?[\s`\\^,"'[(]{1,99}--(?!(?:version|help)(?![\w-]))[a-z]/;
/** Text without any of these holds no setting, and is not parsed. */
export const SETTINGS_MENTION = new RegExp(
  [
    GATES_MENTION.source,
    'kube[-_]?(?:let|api|controller|scheduler|proxy|adm|lite)|(?:hyper|mini)kube|kind[.]x-k8s',
    String.raw`extra[-_]?args|(?:apiserver|manager|scheduler)\.?arg|runtime[-_]?config|admission[-_]?plugins`,
    String.raw`(?:emulated|min[-_]compatibility)[-_]version|(?:apiserver\.config|apiserver|audit)\.k8s\.io`,
    String.raw`encoding"?: *"?(?:\w+\+)?b(?:ase)?64|base64(?:,| +-+d)|binaryData|!!binary|^[ \t{]*"?kind"?: *"?Secret\b`,
  ].join('|'),
  'im',
);

/** `kubeAPIServer_extraArgs` is "kube api server extra args". */
const wordsOf = (key: string): string =>
  key
    .slice(-300)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[^a-z\d]+/gi, ' ')
    .toLowerCase();

const anyWord = (words: string, flags = ''): RegExp =>
  new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|')})\\b`, flags);

/** Projects with gates or flags of their own, some of them named like Kubernetes'. A dot stands for a space. */
const PROJECTS = anyWord(`
  cert.?manager kube.?virt csi cloud.?controller cloud.?provider karpenter karmada antrea kueue volcano koordinator
  kruise crossplane gardenlet strimzi autoscaler descheduler metrics.server virtual.kubelet rbac.proxy ingress
  external.dns node.feature.discovery otel otelcol opentelemetry prometheus istio cilium calico flux kubeedge etcd
  keda kyverno knative tekton longhorn metallb linkerd kuberay velero openyurt kubevela agones jobset vpa capi
  kube.?state.?metrics kube.?ovn kubeflow spark.operator`);

/** Roles that no Kubernetes component has. */
export const OTHER_ROLE = anyWord(`
  operator webhook cainjector provisioner resizer snapshotter attacher sidecars? driver plugin collector exporter
  approver manager controller addons? monitor`);

const NEUTRAL = anyWord(
  `feature gates featuregates extraargs extra additional custom raw args? arguments flags? options opts runtime config
  configuration enable disable append admission plugins spec template values? vars all default data env environment
  list array string set daemon contents? source inline line containers command patch`,
  'g',
);

export const CLUSTER_WIDE = anyWord(
  `kube kubernetes k8s kubeadm cluster control.?plane master minikube k3s rke2 k0s microk8s kind`,
);

const FULL_NAMES: [Component, RegExp][] = [
  ['kubelet', /\bkubelet/],
  ['kube-apiserver', /\b(kube|k8s|kubernetes|kubeadm) ?api( ?server)?\b/],
  ['kube-controller-manager', /\b(kube|k8s|kubernetes|kubeadm) ?controller|\bkcm\b/],
  ['kube-scheduler', /\b(kube|k8s|kubernetes|kubeadm) ?scheduler/],
  ['kube-proxy', /\b(kube|k8s|kubernetes) ?proxy/],
];

/** The words of a key that say whose it is. */
export const subjectOf = (key: string): string => wordsOf(key).replace(NEUTRAL, '').replace(/ +/g, ' ').trim();

export const projectIn = (text: string): string | null => PROJECTS.exec(wordsOf(text))?.[0].replace(' ', '-') ?? null;

/** By a name that only Kubernetes' component has, such as `kubeAPIServer`. */
export function componentIn(text: string): Component | null {
  const words = wordsOf(text);
  return FULL_NAMES.find(([, name]) => name.test(words))?.[0] ?? null;
}

/** `registry.k8s.io/kube-proxy-amd64:v1.30.0` and `C:\k\kube-proxy.exe` are both "kube-proxy". */
export const programName = (pathOrImage: string): string =>
  pathOrImage
    .split(/[\\/]/)
    .at(-1)!
    .replace(/[:@].*/, '')
    .replace(/\.exe$|-(amd64|arm64|arm|ppc64le|s390x)$/, '');

export function componentRun(program: string): Component | null {
  const name = programName(program);
  return name === 'kubeadm' ? name : (COMPONENTS.find((component) => component === name) ?? null);
}

export function installerRun(program: string): Installer | undefined {
  const name = program.includes('kindest/node') ? 'kindest/node' : programName(program);
  return INSTALLERS.find(({ programs }) => programs?.test(name));
}

/** Words run together, as in `PodHostIPs` and `KMSv1`, between commas or spaces. */
export const isNameList = (text: string): boolean =>
  text
    .trim()
    .split(/[\s,]+/)
    .every((name) => /^[A-Z]\w*$/.test(name) && /[a-z]/.test(name) && /.[A-Z]/.test(name));
