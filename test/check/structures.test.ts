import { describe, expect, it } from 'vitest';
import { reportJson } from '@/lib/check/report/json';
import { check, fixture, settings, verdicts } from './support';

const SHAPES = {
  'talos.yaml': [
    '7 kubelet MemoryQoS=true',
    '12 kube-apiserver MemoryQoS=true',
    '13 kube-apiserver KMSv1=false',
    '15 kube-controller-manager Misspelt=true',
    '18 kube-proxy MemoryQoS=true',
  ],
  'json-patches.yaml': ['3 kube-scheduler MemoryQoS=true', '5 kubelet KMSv1=false'],
  'kustomization.yaml': ['6 kube-apiserver MemoryQoS=true', '11 skipped KMSv1'],
  'kind-patches.yaml': [
    '10 kubeadm RootlessControlPlane=true',
    '13 kube-scheduler MemoryQoS=true',
    '18 kubelet KMSv1=false',
  ],
  'cluster-api.yaml': [
    '6 kubeadm RootlessControlPlane=true',
    '9 kube-controller-manager MemoryQoS=true',
    '17 kubelet KMSv1=false',
    '14 skipped ${KUBELET_GATES:=""}',
    '27 skipped MachinePool',
    '27 skipped MemoryQoS',
  ],
  'gardener.yaml': [
    '6 kube-apiserver MemoryQoS=true',
    '8 kube-controller-manager MemoryQoS=true',
    '10 skipped InPlaceOrRecreate',
    '14 skipped MemoryQoS',
    '18 skipped MemoryQoS',
  ],
  'k0s.yaml': [
    '5 kube-apiserver MemoryQoS=true',
    '7 any KMSv1=false',
    '9 kubelet MemoryQoS=true',
    '9 kube-proxy MemoryQoS=true',
  ],
  'rke.yaml': ['2 kube-apiserver MemoryQoS=true', '2 kube-proxy MemoryQoS=true', '13 kube-scheduler KMSv1=false'],
  'compose.yaml': ['4 kubelet MemoryQoS=true', '9 kube-apiserver KMSv1=false', '12 skipped MemoryQoS'],
  'list.json': ['8 kube-proxy MemoryQoS=true', '18 kube-scheduler KMSv1=false', '11 skipped Stale', '16 skipped KMSv1'],
  'config-map.yaml': [
    '3 kube-apiserver MemoryQoS=true',
    '4 kubeadm RootlessControlPlane=true',
    '15 skipped EndpointSlice',
  ],
  'eks-user-data.yaml': ['19 kubelet MemoryQoS=true', '21 kubelet KMSv1=false', '15 skipped InstanceIdNodeName'],
  'helm-template.yaml': [
    '17 kube-scheduler MemoryQoS=true',
    '19 kube-scheduler MemoryQoS=false',
    '17 skipped {{ join "," .Values.gates }}',
    '23 skipped KMSv1',
  ],
  'helm-values.yaml': [
    '2 skipped ServerSideApply',
    '6 skipped TopologyAwareScheduling',
    '10 skipped VolumeAttributesClass',
    '15 skipped MemoryQoS',
  ],
  'ansible.yaml': [
    '3 kubeadm RootlessControlPlane=true',
    '6 kube-scheduler MemoryQoS=true',
    '11 kubelet KMSv1=false',
    '4 skipped {{ kube_feature_gates }}',
  ],
  'openshift.yaml': ['5 kube-apiserver MemoryQoS=true', '6 kube-apiserver KMSv1=false'],
  'unlisted-installer.yaml': ['7 kubelet Misspelt=true', '9 any MemoryQoS=true', '11 skipped MemoryQoS'],
  'broken-pods.yaml': [
    '8 kube-controller-manager KMSv1=false',
    '13 kube-apiserver MemoryQoS=true',
    '4 skipped MemoryQoS',
  ],
  'describe.txt': ['9 kube-scheduler MemoryQoS=true', '13 skipped KMSv1'],
  'crd.yaml': [],
};

const SAVED_AS = {
  'CRLF and a byte-order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'tabs for indentation': (text) => text.replace(/^(  )+/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'trailing spaces': (text) => text.replace(/(?<!\\)\n/g, '  \n'),
  'no final line break': (text) => text.trimEnd(),
};

describe('structured configs', () => {
  it.each(Object.entries(SHAPES))('finds the line and the receiver of each setting in %s', (name, expected) => {
    expect(settings(fixture(`shapes/${name}`))).toEqual(expected);
  });

  it.each(JSON.parse(fixture('configs/expected.json')))(
    'gives the expected verdicts on $file',
    ({ file, to, expect: expected, neverJudge }) => {
      const { findings } = check(fixture(`configs/${file}`), to, { file });
      expect(Object.fromEntries(findings.map(({ gate, verdict }) => [gate, verdict]))).toEqual(expected);
      expect(findings.filter(({ gate }) => neverJudge.includes(gate))).toEqual([]);
    },
  );

  it.each(Object.entries(SAVED_AS))('gives the same findings with %s', (_, save) => {
    const samples = JSON.parse(fixture('configs/expected.json')).map(({ file }) => `configs/${file}`);
    for (const name of [...samples, ...Object.keys(SHAPES).map((shape) => `shapes/${shape}`)]) {
      const judged = (text) => reportJson(check(text), '').findings;
      expect(judged(save(fixture(name))), name).toEqual(judged(fixture(name)));
    }
  });

  it('says when a document is a template, or does not parse', () => {
    expect(check(fixture('shapes/helm-template.yaml')).notices[0].message).toContain('without being rendered');
    expect(check(fixture('shapes/broken-pods.yaml')).notices[0].message).toContain('does not parse');
    expect(check('a:\n  b: 1\n  c: d: e\nfeatureGates: {}').notices).toMatchObject([{ line: 3 }]);
    expect(check(fixture('shapes/talos.yaml')).notices).toEqual([]);
  });

  it('takes YAML 1.1 booleans, and no strings, where a config decodes into booleans', () => {
    const gates = 'featureGates: {MemoryQoS: yes, ImageVolume: "true", NodeSwap: off}';
    expect(verdicts(`kind: KubeletConfiguration\n${gates}`)).toEqual([
      'MemoryQoS ok',
      'ImageVolume invalid',
      'NodeSwap locked',
    ]);
    expect(verdicts(`kubelet:\n  ${gates}`)).toEqual(['MemoryQoS ok', 'ImageVolume ok', 'NodeSwap locked']);
  });

  it('reads JSON with comments, and JSON that is cut short', () => {
    const json = fixture('shapes/list.json');
    expect(verdicts(`// exported\n${json}`)).toEqual(verdicts(json));
    expect(verdicts(JSON.stringify(JSON.parse(json), null, 2).slice(0, -20))).toEqual(verdicts(json));
  });

  it('refuses a string where a config takes a map', () => {
    expect(verdicts('kind: KubeletConfiguration\nfeatureGates: MemoryQoS=true')).toEqual(['MemoryQoS invalid']);
  });

  it('takes the receiver from the path that a file is written to', () => {
    expect(settings('- path: /var/lib/kubelet/config.yaml\n  content: "featureGates: {Misspelt: true}"')).toEqual([
      '2 kubelet Misspelt=true',
    ]);
  });

  it('keeps a custom build of a component', () => {
    expect(settings('kubeAPIServer: {image: example/api:1, featureGates: {MemoryQoS: "true"}}')).toEqual([
      '1 kube-apiserver MemoryQoS=true',
    ]);
  });

  it('knows that no shell takes the quotes off an argument of a Pod', () => {
    const pod = (argument) => `command:\n- kube-apiserver\n- ${argument}`;
    expect(verdicts(pod('--feature-gates="MemoryQoS=true"'))).toEqual(['"MemoryQoS unknown']);
    expect(verdicts(pod('--feature-gates MemoryQoS=true'))).toEqual(['MemoryQoS invalid']);
    expect(verdicts(pod('"--feature-gates=MemoryQoS=true"'))).toEqual(['MemoryQoS ok']);
  });

  it('judges a fragment that names no receiver only if its names are mostly known', () => {
    expect(verdicts('featureGates: {Misspelt: true, PublicKeysECDSA: true}')).toEqual([
      'Misspelt unknown',
      'PublicKeysECDSA deprecated',
    ]);
    expect(settings('shop:\n  featureGates: {NewBasket: true, MemoryQoS: true}')).toEqual([
      '2 skipped NewBasket',
      '2 skipped MemoryQoS',
    ]);
  });
});
