// What the proof of --live puts in a cluster. The tests with a stand-in kubectl use the same.

/** It stands beside the settings, wherever a cluster may hold a password. No report may print it. */
export const NEIGHBOUR = 'hunter2-do-not-print';

const SYSTEM = 'kube-system';
const container = { name: 'app', image: 'app', args: [`--key=${NEIGHBOUR}`], env: [{ name: 'KEY', value: NEIGHBOUR }] };

/** Works up to 1.32. */
export const GIT_VOLUME = { name: 'code', gitRepo: { repository: `https://user:${NEIGHBOUR}@example.org/code.git` } };

export function deployment(name: string, volumes: object[] = []) {
  const labels = { app: name };
  const resources = { requests: { cpu: '100m', memory: '64Mi' } };
  const readinessProbe = { httpGet: { path: '/ready', port: 8080 } };
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'default', annotations: { 'example.org/note': NEIGHBOUR } },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ ...container, resources, readinessProbe }], volumes } },
    },
  };
}

export const node = (name: string, kubeletVersion: string) => ({
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name },
  status: { nodeInfo: { kubeletVersion } },
});

export const pod = (name: string, namespace: string, command: string[]) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace },
  spec: { containers: [{ ...container, args: undefined, command }] },
});

const configMap = (name: string, data: Record<string, string>) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace: SYSTEM },
  data,
});

export const SETTINGS = [
  pod('kube-apiserver-one', SYSTEM, ['kube-apiserver', '--cloud-provider=external', `--oidc-client-id=${NEIGHBOUR}`]),
  // A control plane that the cluster only hosts has a release of its own.
  pod('hosted', 'default', ['kube-apiserver', '--insecure-port=0']),
  configMap('kubeadm-config', {
    ClusterConfiguration: `apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
clusterName: ${NEIGHBOUR}
controllerManager:
  extraArgs: {horizontal-pod-autoscaler-upscale-delay: 3m, cluster-name: ${NEIGHBOUR}}
`,
  }),
  configMap('kubelet-config', {
    kubelet: `apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates: {SizeMemoryBackedVolumes: true}
staticPodURLHeader: {Authorization: [${NEIGHBOUR}]}
`,
  }),
  configMap('kube-proxy', {
    'config.conf': 'apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration\nmode: userspace\n',
    'kubeconfig.conf': `apiVersion: v1\nkind: Config\nusers: [{name: a, user: {token: ${NEIGHBOUR}}}]\n`,
  }),
  { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'key', namespace: SYSTEM }, stringData: { key: NEIGHBOUR } },
];

export const TARGET = '1.35';

/** What `TARGET` makes of `SETTINGS`, by the notes of the releases that removed each. */
export const SETTINGS_ERRORS = [
  'ConfigMap kube-system/kube-proxy: mode=userspace',
  'ConfigMap kube-system/kubeadm-config: horizontal-pod-autoscaler-upscale-delay',
  'ConfigMap kube-system/kubelet-config: SizeMemoryBackedVolumes',
  'Pod kube-system/kube-apiserver-one: cloud-provider',
];

type Found = { file: string; severity: string; gate?: string; name?: string | null; path?: string };

/** A JSON report's errors, in the form of `SETTINGS_ERRORS`. */
export const errorsIn = (report: Record<'findings' | 'options' | 'workloads', Found[]>): string[] =>
  [...report.findings, ...report.options, ...report.workloads]
    .filter(({ severity }) => severity === 'error')
    .map(({ file, gate, name, path }) => `${file}: ${gate ?? path?.split('.').at(-1) ?? name}`)
    .sort();
