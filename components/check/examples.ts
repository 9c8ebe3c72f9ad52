interface Example {
  label: string;
  from: string;
  to: string;
  text: string;
}

export const EXAMPLES: Example[] = [
  {
    label: 'kubeadm',
    from: '1.31',
    to: '1.33',
    text: `apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
featureGates:
  EtcdLearnerMode: true
apiServer:
  extraArgs:
    - name: feature-gates
      value: KMSv2=true,ImageVolume=true
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates:
  SidecarContainers: false
  InPlacePodVerticalScalling: true
  RecursiveReadOnlyMounts: true
`,
  },
  {
    label: 'systemd unit',
    from: '1.29',
    to: '1.30',
    text: `[Service]
ExecStart=/usr/bin/kubelet \\
  --config=/var/lib/kubelet/config.yaml \\
  --feature-gates=KubeletPodResources=true,NodeSwap=true,\${EXTRA_GATES}
`,
  },
  {
    label: 'kubelet flags',
    from: '1.33',
    to: '1.35',
    text: `# /var/lib/kubelet/kubeadm-flags.env
KUBELET_KUBEADM_ARGS="--pod-infra-container-image=registry.k8s.io/pause:3.10 --cloud-config=/etc/cloud.conf"
`,
  },
  {
    label: 'kind',
    from: '1.34',
    to: '1.35',
    text: `kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
featureGates:
  ClusterTrustBundleProjection: true
  DynamicResourceAllocation: true
`,
  },
  {
    label: '/metrics',
    from: '1.32',
    to: '1.33',
    text: `# kubectl get --raw /metrics | grep ^kubernetes_
kubernetes_build_info{git_version="v1.32.3"} 1
kubernetes_feature_enabled{name="ImageVolume",stage="ALPHA"} 1
kubernetes_feature_enabled{name="NodeSwap",stage="BETA"} 1
kubernetes_feature_enabled{name="SidecarContainers",stage="BETA"} 0
`,
  },
];
