import { describe, expect, it } from 'vitest';
import { check, settings } from './support';

const both = (component, first = 1, second = first) => [
  `${first} ${component} MemoryQoS=true`,
  `${second} ${component} KMSv1=false`,
];
const one = (component, line = 1) => [`${line} ${component} MemoryQoS=true`];

describe('flags in plain text', () => {
  it.each([
    ['a bare list', 'MemoryQoS=true,KMSv1=false\n', both('any')],
    ['a bare list over lines', '\n MemoryQoS=true,\n KMSv1=false', both('any', 2, 3)],
    ['a quoted bare list', '"MemoryQoS=true, KMSv1=false"', both('any')],
    ['the lines of a map', 'MemoryQoS: true\nKMSv1: false', both('any', 1, 2)],
    ['a flag alone', '--feature-gates=MemoryQoS=true,KMSv1=false', both('any')],
    ['a flag without dashes', 'feature-gates=MemoryQoS=true,KMSv1=false', both('any')],
    ['an underscore', 'kubelet --feature_gates MemoryQoS=true', one('kubelet')],
    ['odd spacing', 'kubelet\t--feature-gates \t MemoryQoS = true , KMSv1=false  --v=2', both('kubelet')],
    ['a quoted value', `kubelet --feature-gates='MemoryQoS=true, KMSv1=false' --v=2`, both('kubelet')],
    ['a quoted argument', `kubelet '--feature-gates= MemoryQoS = true , KMSv1 = false ' --v=2`, both('kubelet')],
    ['quoted booleans in a shell', 'kubelet --feature-gates=MemoryQoS="true",KMSv1="false"', both('kubelet')],
    [
      'a continued list',
      'kube-scheduler \\\n  --feature-gates=MemoryQoS=true,\\\nKMSv1=false \\\n  --v=2',
      both('kube-scheduler', 2, 3),
    ],
    [
      'a continued, indented list',
      'kubelet --feature-gates="MemoryQoS=true,\\\n   KMSv1=false"',
      both('kubelet', 1, 2),
    ],
    ['a value on the next line', 'kubelet --feature-gates \\\n  MemoryQoS=true', one('kubelet', 2)],
    [
      'doubled backslashes',
      'ExecStart=/usr/local/bin/kube-apiserver \\\\\n  --feature-gates=MemoryQoS=true \\\\\n  --v=2',
      one('kube-apiserver', 2),
    ],
    ['a repeated flag', 'kubelet --feature-gates=MemoryQoS=true --feature-gates=KMSv1=false', both('kubelet')],
    [
      'two commands',
      'kubelet --feature-gates=MemoryQoS=true && kube-proxy --feature-gates=MemoryQoS=true;',
      [...one('kubelet'), ...one('kube-proxy')],
    ],
    [
      'a drop-in',
      '[Service]\n; --feature-gates=Old=true\nEnvironment="KUBELET_EXTRA_ARGS=--feature-gates=MemoryQoS=true --v=2"',
      one('kubelet', 3),
    ],
    [
      'escaped quotes',
      'KUBE_API_ARGS="--v=2 --feature-gates=\\"MemoryQoS=true,KMSv1=false\\" --x"',
      both('kube-apiserver'),
    ],
    ['an env file over lines', 'KUBE_PROXY_OPTS="--v=2\n  --feature-gates=MemoryQoS=true"', one('kube-proxy', 2)],
    ['a variable of gates', 'export FEATURE_GATES="MemoryQoS=true,KMSv1=false"', both('any')],
    [
      'flags that name the kubelet',
      'kube-apiserver --kubelet-client-key /k --root /var/lib/kubelet --feature-gates=MemoryQoS=true',
      one('kube-apiserver'),
    ],
    [
      'a unit of k3s',
      "ExecStart=/usr/local/bin/k3s \\\n server \\\n '--kubelet-arg' \\\n 'feature-gates=MemoryQoS=true' \\\n '--kube-proxy-arg=feature-gates=MemoryQoS=true'",
      [...one('kubelet', 4), ...one('kube-proxy', 5)],
    ],
    [
      'the installer of k3s',
      'curl -sfL https://example.com | INSTALL_K3S_EXEC="--kube-apiserver-arg feature-gates=MemoryQoS=true" sh -',
      one('kube-apiserver'),
    ],
    [
      'k3d',
      "k3d cluster create --k3s-arg '--kube-apiserver-arg=feature-gates=MemoryQoS=true@server:*'",
      one('kube-apiserver'),
    ],
    [
      'minikube',
      'minikube start --extra-config=scheduler.feature-gates=MemoryQoS=true --feature-gates=MemoryQoS=true,PublicKeysECDSA=true',
      [...one('kube-scheduler'), ...one('any'), '1 kubeadm PublicKeysECDSA=true'],
    ],
    ['kubeadm', 'sudo kubeadm init --feature-gates PublicKeysECDSA=true', ['1 kubeadm PublicKeysECDSA=true']],
    [
      "EKS's bootstrap",
      "/etc/eks/bootstrap.sh demo --kubelet-extra-args '--max-pods=9 --feature-gates=MemoryQoS=true'",
      one('kubelet'),
    ],
    ['hyperkube', '/hyperkube apiserver --feature-gates=MemoryQoS=true', one('kube-apiserver')],
    [
      'docker run',
      'docker run --rm registry.k8s.io/kube-proxy:v1.34.0 --feature-gates=MemoryQoS=true',
      one('kube-proxy'),
    ],
    [
      'a path after a flag',
      'kube-proxy --kubeconfig /opt/kube-scheduler --feature-gates=MemoryQoS=true',
      one('kube-proxy'),
    ],
    ['Nix', 'services.kubernetes.kubelet.featureGates = { MemoryQoS = true; KMSv1 = false; };', both('kubelet')],
    ['a list of words', '["kube-scheduler", "--feature-gates=MemoryQoS=true"]', one('kube-scheduler')],
    ['a missing comma', 'kubelet --feature-gates=MemoryQoS=true KMSv1=false', ['1 kubelet MemoryQoS=true ⋯']],
    [
      'a Dockerfile',
      'FROM base\nCMD ["kube-scheduler", "--feature-gates", "MemoryQoS=true", "--v=2"]',
      one('kube-scheduler', 2),
    ],
    ['Windows', 'C:\\k\\kubelet.exe --feature-gates="MemoryQoS=true" --v=2', one('kubelet')],
    [
      'an append',
      'echo "--feature-gates=MemoryQoS=true" | sudo tee -a /var/snap/microk8s/current/args/kube-apiserver',
      one('kube-apiserver'),
    ],
    ['a sentence', 'Add `--feature-gates=MemoryQoS=true` to the unit.', one('any')],
    ['a log', 'I0102 10:00:00.1 1 flags.go:64] FLAG: --feature-gates="MemoryQoS=true"', one('any')],
    [
      'a journal',
      'Jan 02 10:00:00 node1 kubelet[812]: I0102 flags.go:64] FLAG: --feature-gates="MemoryQoS=true"',
      one('kubelet'),
    ],
    [
      'ps',
      'root 1 0 9 10:00 ? 00:01:02 kube-apiserver --feature-gates=MemoryQoS=true\nroot 2 0 9 10:00 ? 00:01:02 /csi-resizer --feature-gates=KMSv1=false',
      [...one('kube-apiserver'), '2 skipped KMSv1'],
    ],
    [
      'a here-document',
      'set -e\ncat <<EOF | kubeadm init --config -\nkind: KubeletConfiguration\nfeatureGates:\n  MemoryQoS: true\nEOF\nkube-proxy --feature-gates=MemoryQoS=true',
      [...one('kubelet', 5), ...one('kube-proxy', 7)],
    ],
    [
      'a fenced block',
      'My config\n```yaml\nkind: KubeProxyConfiguration\nfeatureGates: {MemoryQoS: true}\n```',
      one('kube-proxy', 4),
    ],
    [
      'jq',
      `jq '.featureGates += {"MemoryQoS": true}' in.json > /etc/kubernetes/kubelet/kubelet-config.json`,
      one('kubelet'),
    ],
    [
      'Terraform',
      'resource "rke_cluster" "a" {\n  services {\n    kube_api {\n      extra_args = {\n        "feature-gates" = "MemoryQoS=true,KMSv1=false"\n      }\n    }\n  }\n}',
      both('kube-apiserver', 5),
    ],
    [
      'a map in Terraform',
      'resource "kind_cluster" "a" {\n  kind_config {\n    feature_gates = {\n      MemoryQoS = "true"\n      # Old = true\n      KMSv1 = false\n    }\n  }\n}',
      both('any', 4, 6),
    ],
    ['TOML', '[settings.kubernetes.feature-gates]\nMemoryQoS = true\n[other]\nKMSv1 = true', one('any', 2)],
  ])('reads %s', (_, text, expected) => {
    expect(settings(text)).toEqual(expected);
  });

  it('takes the component from the name of an args file', () => {
    expect(settings('--v=2\n--feature-gates=MemoryQoS=true', 'args/kube-scheduler')).toEqual(one('kube-scheduler', 2));
  });

  it.each([
    '# kubelet --feature-gates=MemoryQoS=true',
    'kubelet --v=2 # --feature-gates=MemoryQoS=true',
    '// --feature-gates=MemoryQoS=true',
    '/*\n--feature-gates=MemoryQoS=true\n*/',
    'kubelet \\\n#  --feature-gates=MemoryQoS=true \\\n  --v=2',
    'Use the --feature-gates flag, or featureGates in a config.',
    "sed -i 's/--feature-gates=MemoryQoS=true//' /etc/default/kubelet",
    'kubelet --feature-gates= --v=2',
    'kubelet --feature-gates="" --v=2',
    'DEBUG=true\nVERBOSE=false',

    'KUBE_PROXY_OPTS="--v=2"',
    'DarkMode: true',
    'Type=simple\nRestart=always',
    '',
  ])('finds nothing in %j', (text) => {
    expect(settings(text)).toEqual([]);
  });

  it.each([
    ['kubelet --feature-gates=$GATES --v=2', ['1 skipped $GATES']],
    ['kubelet --feature-gates "${GATES:-$OTHER}"', ['1 skipped ${GATES:-$OTHER}']],
    ['kubelet --feature-gates=MemoryQoS=true,KMSv1=$(cat on)', [...one('kubelet'), '1 skipped KMSv1']],
    ["kubelet --feature-gates={{ gates | join(',') }} --v=2", ["1 skipped {{ gates | join(',') }}"]],
    ['kubelet --feature-gates=MemoryQoS=true{% if a %},KMSv1=false{% endif %}', both('kubelet')],
    ['kubelet --feature-gates=KMSv1={% if a %}true{% else %}false{% endif %}', ['1 skipped KMSv1']],
  ])('skips the variable in %s', (text, expected) => {
    expect(settings(text)).toEqual(expected);
  });

  it.each([
    '/manager --leader-elect --feature-gates=MemoryQoS=true',
    'helm install --set featureGates=MemoryQoS=true shop ./chart',
    '["/manager", "--feature-gates=MemoryQoS=true"]',
    '{kind: ClusterConfiguration, etcd: {local: {extraArgs: {feature-gates: MemoryQoS=true}}}}',
    `kubectl patch deploy cert-manager --type=json -p '[{"op":"add","value":"--feature-gates=MemoryQoS=true"}]'`,
    'cert-manager controller --feature-gates=MemoryQoS=true',
    'helm install cm jetstack/cert-manager --set featureGates="MemoryQoS=true"',
    '/csi-node-driver-registrar --kubelet-registration-path=/var/lib/kubelet --feature-gates=MemoryQoS=true',

    'ExecStart=/usr/bin/virtual-kubelet --feature-gates=MemoryQoS=true',
  ])("leaves another program's gates alone: %s", (text) => {
    expect(settings(text)).toEqual(['1 skipped MemoryQoS']);
    expect(check(text).skipped[0].reason).toContain('not to a Kubernetes component');
  });

  it('says why a cloud controller manager is not judged', () => {
    const { findings, skipped } = check('k3s server --kube-cloud-controller-manager-arg=feature-gates=MemoryQoS=true');
    expect(findings).toEqual([]);
    expect(skipped).toMatchObject([
      { gate: 'MemoryQoS', reason: expect.stringContaining('a set of gates of its own') },
    ]);
  });
});
