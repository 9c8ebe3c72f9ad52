import { describe, expect, it } from 'vitest';
import { fixInputs } from '@/lib/check/fix';
import { rules } from './support';

const WAY = { from: '1.31', to: '1.34' };
const fix = (text, way = WAY, file = 'input') => fixInputs([{ file, text }], way, rules());

/** OLD and GONE are locked on in 1.31 and removed by 1.34; KEPT is accepted throughout. */
const named = (text) =>
  text.replaceAll('OLD', 'PodHostIPs').replaceAll('GONE', 'AppArmor').replaceAll('KEPT', 'MemoryQoS');
const KUBELET = 'kind: KubeletConfiguration\n';

/** What stands between « and » is to go, and what stands between ‹ and › is to come. */
const EDITS = [
  'kubelet --feature-gates=«OLD=true,»KEPT=true --v=2',
  'kubelet --feature-gates="KEPT=true«, OLD=true, GONE=true»" --v=2',
  'kubelet« --feature-gates=OLD=true,GONE=true» --v=2',
  'kubelet --v=2« --feature-gates "OLD=true"» # why\n',
  "kubelet« '--feature-gates=OLD=true'» && echo done",
  'kubelet« --feature-gates=OLD=true»|tee log',
  'kube-proxy --config=/c« --feature-gates=OLD=true»',
  'kubelet --feature-gates=KEPT=true«,OLD=true --feature-gates=OLD=true»',
  'kube-apiserver --feature-gates=«kube:OLD=true,»kube:KEPT=true',
  'kubelet \\\n«  --feature-gates=OLD=true \\\n»  --v=2\n',
  'kubelet \\\n  --v=2« \\\n  --feature-gates=OLD=true»\necho done\n',
  'kubelet --feature-gates=KEPT=true«,\\\nOLD=true» \\\n  --v=2\n',
  'kubelet --feature-gates=«OLD=true,»$MORE',
  'KUBELET_EXTRA_ARGS=«--feature-gates=OLD=true»\n',
  'KUBELET_EXTRA_ARGS="«--feature-gates=OLD=true»"\n',
  'KUBELET_ARGS="«--feature-gates=OLD=true »--v=2"\n',
  '[Service]\nEnvironment="KUBELET_EXTRA_ARGS=«--feature-gates=OLD=true »--v=2"\n',
  'KUBE_PROXY_OPTS="--v=2«\n  --feature-gates=OLD=true»"\n',
  '«OLD=true,»KEPT=true\n',
  "k3s server« --kubelet-arg 'feature-gates=OLD=true'» --debug",
  "k3d cluster create« --k3s-arg '--kube-apiserver-arg=feature-gates=OLD=true@server:*'» a",
  'minikube start« --extra-config=scheduler.feature-gates=OLD=true»',
  "bootstrap.sh prod« --kubelet-extra-args '--feature-gates=OLD=true'»",
  'FROM a\nCMD ["kube-scheduler", «"--feature-gates", "OLD=true", »"--v=2"]',
  'command:\n- kube-apiserver\n«- --feature-gates=OLD=true\n»- --v=2\n',
  'command:\n  - kube-apiserver\n«  - --feature-gates\n  - "OLD=true"\n»image: a\n',
  'command:\n  - kube-apiserver\n  «- "--feature-gates=OLD=true" »# why\n',
  'command: [kubelet«, --feature-gates=OLD=true»]\n',
  'command: [kubelet]\nargs:‹ []›\n«- --feature-gates=OLD=true\n»image: a\n',
  'kubelet-arg:\n«  - feature-gates=OLD=true\n»  - v=2\n',
  'kubelet_extra_args: «--feature-gates=OLD=true»‹""›\n',
  'apiServer:\n  extraArgs:\n«    feature-gates: "OLD=true"\n»    v: "2"\n',
  'apiServer:\n  extraArgs:‹ {}›\n«    feature-gates: >-\n      OLD=true,\n      GONE=true\n»etcd: {}\n',
  'apiServer:\n  extraArgs:\n«  - name: feature-gates\n    value: OLD=true\n»  - name: v\n    value: "2"\n',
  'apiServer:\n  extraArgs:\n«  - value: OLD=true\n    name: feature-gates\n»  - name: v\n    value: "2"\n',
  'apiServer:\n  extraArgs: [«{name: feature-gates, value: OLD=true}»]\n',
  'apiServer: {extraArgs: {«feature-gates: OLD=true, »v: "2"}}\n',
  `${KUBELET}featureGates:\n  # why\n«  OLD: true\n»  KEPT: true\n`,
  `${KUBELET}«featureGates:\n  OLD: true\n  "GONE": yes\n»maxPods: 9\n`,
  `${KUBELET}«featureGates: {OLD: true}\n»`,
  `${KUBELET}featureGates: { KEPT: true«, OLD: true» }\n`,
  '{\n  "kind": "KubeletConfiguration",\n  "featureGates": {\n    "KEPT": true«,\n    "OLD": true»\n  }\n}\n',
  '{\n  "kind": "KubeletConfiguration"«,\n  "featureGates": {\n    "OLD": true\n  }»\n}\n',
  'kube_feature_gates: [«"OLD=true", »"KEPT=true"]\n',
  'kubelet:\n  featureGates:\n«    - name: OLD\n      enabled: true\n»    - name: KEPT\n      enabled: true\n',
  'data:\n  kubelet: |\n    kind: KubeletConfiguration\n«    featureGates:\n      OLD: true\n»  other: a\n',
  'data:\n  kubelet: "{\\"kind\\":\\"KubeletConfiguration\\",\\"featureGates\\":{«\\"OLD\\":true,»\\"KEPT\\":true}}"\n',
  `cat > a <<EOF\n${KUBELET}«featureGates:\n  OLD: true\n»EOF\n`,
].map(named);

const SAVED_AS = { LF: (text) => text, 'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}` };

describe.each(Object.entries(SAVED_AS))('the fix, with %s', (_, save) => {
  it.each(EDITS)('edits %j', (marked) => {
    const before = save(marked.replace(/‹[^›]*›|[«»]/g, ''));
    const { inputs, left } = fix(before);
    expect(inputs[0].text).toBe(save(marked.replace(/«[^»]*»|[‹›]/g, '')));
    expect(left).toEqual([]);
  });
});

describe('what the fix leaves', () => {
  it.each([
    ['kubelet --feature-gates=InPlacePodVerticalScaling=true', 'before 1.33', { from: '1.31', to: '1.36' }],
    ['kubelet --feature-gates=NodeSwap=false', 'for you to decide'],
    ['kubelet --feature-gates=NodeSwap=true,AllBeta=false', 'before 1.34'],
    ['kubelet --feature-gates=NodeSwap=false,NodeSwap=true', 'for you to decide'],
    ['kubelet --feature-gates=NodeSwap=true,$MORE', 'A variable'],
    ['kubelet --feature-gates=PodHostIps=true', 'what was meant'],
    ['kubelet --feature-gates=${GATES:-OLD=true}', 'in a variable'],
    ['FEATURE_GATES=OLD=true', 'in a variable'],
    ['KUBELET_ARGS="${KUBELET_ARGS:---v=2 --feature-gates=OLD=true}"', 'in a variable'],
    ['kube-proxy --config=/c --feature-gates=NFTablesProxyMode=false', 'may be meant for'],
    ['{% if a %}\nkubelet --feature-gates=OLD=true\n{% endif %}', 'branch'],
    ['root 1 0 9 10:00 ? 00:01:02 kubelet --feature-gates=OLD=true', 'running process'],
    ['shop:\n  featureGates: {OLD: true}', 'not certain'],
    ['kubelet:\n  featureGates: &a {OLD: true}\nwebhook:\n  featureGates: *a', 'anchor'],
    ['x-a: &a {OLD: false}\nkubelet:\n  featureGates: {<<: *a, OLD: true}', 'by hand'],
    ['- op: add\n  path: /cluster/apiServer/command/-\n  value: --feature-gates=OLD=true', 'by hand'],
    ["sed -i '/a/a\\    - --feature-gates=OLD=true' /m/kube-apiserver.yaml", 'by hand'],
    ["jq '.featureGates.OLD = true' kubelet.json", 'by hand'],
    ['kubelet: "featureGates:\\n  OLD: true\\n"', 'by hand'],
    ['--v=2\n--feature-gates=OLD=true\n--max-pods=9\n', 'by hand'],
    [`${KUBELET}featureGates:\n  OLD: true\n{{ more }}\n`, 'template'],
    ['kubelet_feature_gates:\n  - OLD=true\n', 'inherits'],
    ['services.kubernetes.kubelet.featureGates = { OLD = true; KEPT = true; };', 'Only a search'],
    ['services.kubernetes.kubelet.featureGates = [ "OLD" "KEPT" ];', 'Only a search'],
    ['[settings.kubernetes.feature-gates]\nOLD = true\nKEPT = true\n', 'Only a search'],
    ['kubelet --feature-gates=OLD=true is no longer needed', 'sentence'],
    ['cat > NEWS <<EOF\nkubelet --feature-gates=OLD=true\nEOF\n', 'for people'],
    ['kind: ConfigMap\ndata:\n  README.md: |\n    kubelet --feature-gates=OLD=true\n', 'for people'],
    [`${KUBELET}featureGates: {OLD: true}\nsops: {mac: a}\n`, 'SOPS'],
    [
      '{"terraform_version": "1.5", "config": {"kind": "KubeletConfiguration", "featureGates": {"OLD": true}}}',
      'record',
    ],
    ['# caf\ufffd\nkubelet --feature-gates=OLD=true', 'UTF-8'],
  ])('%j', (marked, reason, way = WAY) => {
    const text = named(marked);
    const { inputs, deleted, left } = fix(text, way);
    expect({ text: inputs[0].text, deleted }).toEqual({ text, deleted: [] });
    expect(left).toMatchObject([{ reason: expect.stringContaining(reason) }]);
  });

  it.each(['NodeSwap: false', 'AllBeta: false'])("keeps a kubelet's flag that overrides %s in its file", (setting) => {
    const inputs = [
      { file: 'config.yaml', text: `${KUBELET}featureGates: {${setting}}` },
      { file: 'flags.env', text: 'KUBELET_ARGS=--feature-gates=NodeSwap=true' },
    ];
    expect(fixInputs(inputs, WAY, rules()).inputs).toEqual(inputs);
  });

  it('edits a list of flags whose file says whose they are', () => {
    const { inputs } = fix(named('--v=2\n--feature-gates=OLD=true\n--max-pods=9\n'), WAY, 'args/kubelet');
    expect(inputs[0].text).toBe('--v=2\n--max-pods=9\n');
  });

  it("does not touch another project's gates", () => {
    const text = named('cert-manager --feature-gates=OLD=true');
    expect(fix(text)).toEqual({ inputs: [{ file: 'input', text }], deleted: [], left: [] });
  });
});
