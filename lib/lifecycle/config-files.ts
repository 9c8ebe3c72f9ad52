/** The components whose `--config` file has one kind, in one group. The version is the newest. */
export const CONFIG_FILES = {
  kubelet: { apiVersion: 'kubelet.config.k8s.io/v1beta1', kind: 'KubeletConfiguration' },
  'kube-proxy': { apiVersion: 'kubeproxy.config.k8s.io/v1alpha1', kind: 'KubeProxyConfiguration' },
  'kube-scheduler': { apiVersion: 'kubescheduler.config.k8s.io/v1', kind: 'KubeSchedulerConfiguration' },
};

export const configKindOf = (component: string): string | undefined =>
  CONFIG_FILES[component as keyof typeof CONFIG_FILES]?.kind;

/** The other kinds of those three groups. */
const OTHER_KINDS = /^(CredentialProviderConfig|SerializedNodeConfigSource|ImagePull\w+|Policy|\w+Args)$/;

export function isWrongKind(component: string, kind: string): boolean {
  const own = configKindOf(component);
  return own !== undefined && kind !== own && !OTHER_KINDS.test(kind);
}
