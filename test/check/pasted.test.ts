import { describe, expect, it } from 'vitest';
import { check } from './support';

/** Each finding on 1.34 as "component gate=value verdict", with a question mark where a refusal is only a warning. */
const found = (text, { to = '1.34', file = 'input' } = {}) =>
  check(text, to, { file }).findings.map(({ component, gate, value, verdict, severity }) => {
    const doubted = severity === 'warning' && !['ga', 'deprecated'].includes(verdict);
    return `${component ?? 'any'} ${gate}=${value} ${verdict}${doubted ? '?' : ''}`;
  });
const removed = (component, value = 'true') => [`${component} PodHostIPs=${value} removed`];
const doubted = (component) => [`${component} PodHostIPs=true removed?`];

const KLOG = 'E0303 10:00:01.500000     811 run.go:72]';
const JOURNAL = `Mar 03 10:00:01 node-a kubelet[811]: ${KLOG}`;
const UNRECOGNIZED = 'unrecognized feature gate: PodHostIPs';
const FLAG = '--feature-gates=PodHostIPs=true';

describe("a component's own messages", () => {
  it.each([
    [`Error: ${UNRECOGNIZED}`, removed('any', '')],
    [`${JOURNAL} "command failed" err="${UNRECOGNIZED}"\n`.repeat(3), removed('kubelet', '')],
    [`Mar 03 10:00:01 n k3s[7]: Error: ${UNRECOGNIZED}`, removed('any', '')],
    [`{"ts":1.7,"msg":"command failed","err":"${UNRECOGNIZED}"}\n{"ts":2}`, removed('any', '')],
    [JSON.stringify({ SYSLOG_IDENTIFIER: 'kube-proxy', MESSAGE: `err="${UNRECOGNIZED}"` }), removed('kube-proxy', '')],
    [`[pod/kube-scheduler-a/kube-scheduler] ${KLOG} ${UNRECOGNIZED}`, removed('kube-scheduler', '')],
    [
      `Containers:\n  a:\n    Image:  registry.k8s.io/kube-apiserver:v1.34.0\n    State:  Terminated\n      Message: ${UNRECOGNIZED}`,
      removed('kube-apiserver', ''),
    ],
    [`Containers:\n  a:\n    Image:  quay.io/jetstack/cert-manager-controller:v1\n      Message: ${UNRECOGNIZED}`, []],
    [`Mar 03 10:00:01 n cert-manager[7]: ${UNRECOGNIZED}`, []],
    [
      `Error: invalid argument "PodHostIPs=true,MemoryQoS=true" for "--feature-gates" flag: ${UNRECOGNIZED}`,
      [...removed('any'), 'any MemoryQoS=true ok'],
    ],
    [
      JSON.stringify({ log: `invalid argument "PodHostIPs=true" for "--feature-gates" flag: ${UNRECOGNIZED}\n` }),
      removed('any'),
    ],
    ['cannot set feature gate NodeSwap to false, feature is locked to true', ['any NodeSwap=false locked']],
    ['err="invalid value of MemoryQoS=yes, err: strconv.ParseBool: parsing', ['any MemoryQoS=yes invalid']],
    ['err="missing bool value for MemoryQoS"', ['any MemoryQoS= invalid']],
    ['unrecognized feature-gate key: IPv6DualStack', ['kubeadm IPv6DualStack= removed']],
    [`${KLOG} Setting GA feature gate PodHostIPs=true. It will be removed in a future release.`, removed('any')],
    [
      `${JOURNAL} feature gates: {map[PodHostIPs:true]}\n${JOURNAL} FLAG: --feature-gates="PodHostIPs=true"`,
      removed('kubelet'),
    ],
    [`${JOURNAL} feature gates: &{map[PodHostIPs:true]}`, removed('kubelet')],
    [`${JOURNAL} {Address:0.0.0.0 FeatureGates:map[PodHostIPs:true] FailSwapOn:true}`, removed('kubelet')],
    [`${KLOG} FLAG: --emulated-version="[]"\n${KLOG} FLAG: --feature-gates="kube:PodHostIPs=true"`, removed('any')],
    [
      `${KLOG} FLAG: --emulated-version="[1.33]"\n${KLOG} FLAG: --feature-gates=":NodeSwap=false"`,
      ['any NodeSwap=false ok'],
    ],
    [JSON.stringify({ msg: 'FLAG: --feature-gates=":PodHostIPs=true"\n' }), removed('any')],
    [`time="2025-01-01T10:00:00Z" level=info msg="Running kube-scheduler --v=2 ${FLAG}"`, removed('kube-scheduler')],
    [`{"level":"info","msg":"Running kubelet --v=2 ${FLAG}"}\n{"level":"info"}`, removed('kubelet')],
    [`   CGroup: /system.slice/kubelet.service\n     └─812 /usr/bin/kubelet ${FLAG}`, removed('kubelet')],
    [`message: |\n  ${KLOG} err="unrecognized feature\n  gate: PodHostIPs"`, removed('any', '')],
    [`${JOURNAL} unrecognized feature gate:\nPodHostIPs"`, removed('kubelet', '')],
    ['cannot set feature gate\n  NodeSwap to false, feature is locked to true', ['any NodeSwap=false locked']],
    [JSON.stringify({ _SYSTEMD_UNIT: 'kubelet.service', MESSAGE: UNRECOGNIZED }), removed('kubelet', '')],
    [`${KLOG} "cert-manager: error executing command" err="${UNRECOGNIZED}"`, []],
    [`${KLOG} feature gates: &{map[MachinePool:true ClusterTopology:true]}`, []],
    ['W0303 10:00:01.5 811 feature_gate.go:330] unrecognized feature gate: GatewayAPI', []],
    [`${JOURNAL} unrecognized feature gate: PodHo>`, []],
    [`${UNRECOGNIZED}...`, removed('any', '')],
    [
      ['--config="/c"', '--feature-gates="PodHostIPs=true"', '--proxy-mode=""']
        .map((flag) => `${KLOG} FLAG: ${flag}\n`)
        .join(''),
      ['kube-proxy PodHostIPs=true ignored?'],
    ],
    [`${KLOG} FLAG: --feature-gates=""\n${KLOG} feature gates: {map[]}`, []],
    ["  --emulated-version strings   Major.minor, for example: '--emulated-version=wardle=1.2,kube=1.31'", []],
    [`# It failed with ${UNRECOGNIZED}\njournalctl | grep "${UNRECOGNIZED}"`, []],
  ])('%s', (text, expected) => {
    expect(found(text)).toEqual(expected);
  });

  it('invents no value for a gate that a message only names', () => {
    expect(check(UNRECOGNIZED, '1.31')).toMatchObject({ findings: [], skipped: [{ gate: 'PodHostIPs' }] });
  });
});

describe('names, arrays and variables', () => {
  it.each([
    ['FEATURE_GATES=PodHostIPs', removed('any')],
    ['FEATURE_GATES=(\n  PodHostIPs # old\n  MemoryQoS\n)', [...removed('any'), 'any MemoryQoS=true ok']],
    ['kubelet_feature_gates+=("PodHostIPs=true")', removed('kubelet')],
    ['declare -A feature_gates=([PodHostIPs]=true)', removed('any')],
    ['$featureGates = @("PodHostIPs=true")', removed('any')],
    ['feature_gates = ["PodHostIPs"]', removed('any')],
    ['kubelet:\n  featureGates: [MemoryQoS]', ['kubelet MemoryQoS=true ok']],
    ['kubeletExtraArgs: {feature-gates: MemoryQoS}', ['kubelet MemoryQoS= invalid']],
    ['kubelet --feature-gates MemoryQoS', ['kubelet MemoryQoS= invalid']],
    ['with:\n  feature-gates: CSIMigration', ['any CSIMigration=true removed']],
    ['kubelet --feature-gates="${GATES:-PodHostIPs=true}"', removed('kubelet')],
    ['kubelet --feature-gates=NodeSwap=${SWAP:-false}', ['kubelet NodeSwap=false locked']],
    [': "${FEATURE_GATES:=PodHostIPs=true}"', removed('any')],
    ['export FEATURE_GATES="${FEATURE_GATES-PodHostIPs=true}"', removed('any')],
    ['FEATURE_GATES="${FEATURE_GATES:+$FEATURE_GATES,}PodHostIPs=true"', removed('any')],
    ['FEATURE_GATES="${FEATURE_GATES:-${DEFAULT:-PodHostIPs=true}}"', removed('any')],
    ['FEATURE_GATES=${FEATURE_GATES:-\'{"PodHostIPs": true}\'}', removed('any')],
    ['env:\n- name: FEATURE_GATES\n  value: \'{"PodHostIPs":true}\'', removed('any')],
    [`KUBELET_ARGS="\${KUBELET_ARGS:-${FLAG}}"`, removed('kubelet')],
    ['G=(PodHostIPs=true)\nkubelet --feature-gates="$(IFS=,; echo "${G[*]}")"', removed('kubelet')],
    ['gates = os.environ.get("FEATURE_GATES", "PodHostIPs=true")', removed('any')],
    ["const gates = process.env.FEATURE_GATES ?? 'PodHostIPs=true';", removed('any')],
    ["env:\n  FEATURE_GATES: ${{ inputs.gates || 'PodHostIPs=true' }}", doubted('any')],
    ['kubelet:\n  featureGates: {disabled: [PodHostIPs]}', removed('kubelet', 'false')],
    ['kube_api = { extra_args = { "feature-gates" = "PodHostIPs=true" } }', removed('kube-apiserver')],
    ['FEATURE_GATES="PodHostIPs MemoryQoS"', [...removed('any'), 'any MemoryQoS=true ok']],
    ['with:\n  feature-gates: |\n    PodHostIPs\n    MemoryQoS\n', [...removed('any'), 'any MemoryQoS=true ok']],
    ['FEATURE_GATES[0]="PodHostIPs=true"', removed('any')],
    ['A=PodHostIPs=true\nB="$B,$A"\nkubelet --feature-gates=$B', removed('kubelet')],
    [
      'case $1 in\n  old) G=PodHostIPs=true ;; # or; G=KMSv1=true\nesac\nkubelet --feature-gates=$G',
      removed('kubelet'),
    ],
    ['params:\n- name: feature-gates\n  default: PodHostIPs=true', removed('any')],
    ['FEATURE_GATES ?= PodHostIPs=true', removed('any')],
    ["kubelet --feature-gates={{ gates | default('PodHostIPs=true') }}", removed('kubelet')],
    ['GATES="PodHostIPs=true"\nkubelet --feature-gates="$GATES"', removed('kubelet')],
    ['FG=(PodHostIPs=true)\nkube-proxy --feature-gates="${FG[*]}"', removed('kube-proxy')],
    ['variable "feature_gates" {\n  type = string\n  default = "PodHostIPs=true"\n}', removed('any')],
    ['variable "kubelet_feature_gates" {\n  default = { PodHostIPs = true }\n}', removed('kubelet')],
    ['inputs:\n  feature-gates:\n    required: false\n    default: PodHostIPs=true', removed('any')],
    [`jq '.featureGates["PodHostIPs"] = true' kubelet-config.json`, removed('kubelet')],
    [`jq -e '.featureGates.PodHostIPs == true' a.json`, []],
    ['if featureGates["PodHostIPs"] {', []],
  ])('%s', (text, expected) => {
    expect(found(text)).toEqual(expected);
  });
});

describe('what pasting and typing add', () => {
  it.each([
    [`\u001b[1;32mkubelet\u001b[0m ${FLAG}\u001b[0m`, removed('kubelet')],
    ['kubelet --^[[01;31m^[[Kfeature-gates^[[m^[[K=PodHostIPs=true', removed('kubelet')],
    ['kubelet --feature\u200b-gates=PodHost\u200bIPs=true', removed('kubelet')],
    ['\u200bkubelet --feature-gates=MemoryQoS=true # a\u200b note', ['kubelet MemoryQoS=true ok']],
    [`kubelet --feature-gates="PodHostIPs=true --v=2`, removed('kubelet')],
    ['[0;32mkubelet --feature-gates=MemoryQoS=true[0m', ['kubelet MemoryQoS=true ok']],
    ['kubelet --feature-gates=MemoryQoS=true\u241b[0m', ['kubelet MemoryQoS=true ok']],
    [`# opens with {# in Jinja\nkubelet ${FLAG}\n# and closes with #}`, removed('kubelet')],
    [`/* never closed\nkubelet ${FLAG}`, removed('kubelet')],
    [`{{/* never closed\nkubelet ${FLAG}`, removed('kubelet')],
    [`case $1 in\n /*) ;;\nesac\nkubelet ${FLAG}\nls */bin`, removed('kubelet')],
    [`${'a=$((1 << n))\nb << c\n'.repeat(9)}kubelet ${FLAG}`, removed('kubelet')],
    [`FEATURE_GATES=(MemoryQoS=true\nkubelet ${FLAG}`, ['any MemoryQoS=true ok', ...removed('kubelet')]],
    [
      `--- a/u\n+++ b/u\n@@ -1 +1 @@\n-kubelet ${FLAG}\n+kubelet --feature-gates=MemoryQoS=true`,
      ['kubelet MemoryQoS=true ok'],
    ],
    [`k3s server --kubelet-arg 'feature-gates="MemoryQoS=true"'`, ['kubelet "MemoryQoS=true" unknown']],
    [`sh -c 'kubelet --feature-gates="MemoryQoS=true"'`, ['kubelet MemoryQoS=true ok']],
  ])('%j', (text, expected) => {
    expect(found(text)).toEqual(expected);
  });

  it.each([
    ['kubelet —feature-gates=MemoryQoS=true', 'em dash'],
    ['args:\n- –feature-gates=MemoryQoS=true', 'en dash'],
    ['kubelet --feature‑gates=MemoryQoS=true', 'U+2011'],
    ['kubelet --feature-gates=“MemoryQoS=true”', 'U+201C'],
    ['kubelet --feature-gates=MemoryQoS=true\u200b', 'U+200B'],
    ['kind: KubeletConfiguration\nfeatureGates:\n  \u2060MemoryQoS: true', 'U+2060'],
  ])('names the character in %j', (text, named) => {
    expect(check(text).findings).toMatchObject([
      { gate: 'MemoryQoS', verdict: 'invalid', statement: expect.stringContaining(named) },
    ]);
  });
});

describe('whether a setting reaches a component', () => {
  it.each([
    [`{{ if .Values.old }}\nkubelet ${FLAG}\n{{ end }}`, doubted('kubelet')],
    [`{% if a %}\nkubelet --v=2\n{% endif %}\nkubelet ${FLAG}`, removed('kubelet')],
    [
      '{{ if .Values.on }}\nkind: KubeletConfiguration\nfeatureGates: {PodHostIPs: true}\n{{ end }}',
      removed('kubelet'),
    ],
    [`if [ "$MINOR" -lt 32 ]; then\n  kubelet ${FLAG}\nfi`, doubted('kubelet')],
    [`if [ "$MINOR" -lt 32 ]; then :; fi\nkubelet ${FLAG}`, removed('kubelet')],
    [`if [ -z "$A" ]; then :\nelif [ "$MINOR" -lt 32 ]; then\n  kubelet ${FLAG}\nfi`, doubted('kubelet')],
    [
      `if version < 32:\n  run("kubelet ${FLAG}")\nrun("kube-proxy ${FLAG}")`,
      [...doubted('kubelet'), ...removed('kube-proxy')],
    ],
    ['kind: KubeletConfiguration\nfeatureGates:\n<% if @old -%>\n  PodHostIPs: true\n<% end -%>', doubted('kubelet')],
    ['kind: KubeletConfiguration\nfeatureGates:\n  #@ if old:\n  PodHostIPs: true\n  #@ end', doubted('kubelet')],
    [`command: [kube-proxy, --config, /c]\nargs: [${FLAG}]`, ['kube-proxy PodHostIPs=true ignored?']],
    [
      `- if: matrix.k8s == '1.28'\n  run: kubelet ${FLAG}\n- run: kube-proxy ${FLAG}`,
      [...doubted('kubelet'), ...removed('kube-proxy')],
    ],
    [`if [ -f /a ]; then\n  kubelet ${FLAG}\nfi`, removed('kubelet')],
    [`case "$K8S_VERSION" in\n  1.28*) KUBELET_ARGS=${FLAG} ;;\nesac`, doubted('kubelet')],
    [`[[ $VERSION == 1.28* ]] && KUBELET_ARGS=${FLAG}`, doubted('kubelet')],
    [
      `- shell: kubelet ${FLAG}\n  when: kube_version is version('1.32', '<')\n- shell: kube-proxy ${FLAG}`,
      [...doubted('kubelet'), ...removed('kube-proxy')],
    ],
    [`- replace:\n    path: /etc/default/kubelet\n    regexp: "${FLAG}"\n    replace: ""`, []],
    [`- lineinfile: path=/etc/default/kubelet line="${FLAG}" state=absent`, []],
    [`sed -i '/${FLAG}/d' /etc/default/kubelet`, []],
    [`grep -q -- ${FLAG} /etc/default/kubelet`, []],
    [`./manager ${FLAG} > /tmp/manager.log`, []],
    [`echo "a\nkind: ClusterConfiguration\n"\nyq '.featureGates.MemoryQoS = true' "$f"`, ['any MemoryQoS=true ok']],
    ['featureSet: CustomNoUpgrade\nfeatureGates: [GatewayAPI=true, PodHostIPs=true]', doubted('any')],
    ['featureGates: "PodHostIPs=true"', doubted('any')],
  ])('%s', (text, expected) => {
    expect(found(text)).toEqual(expected);
  });

  it.each([
    ['cert-manager/prod/patch.yaml', `args: [${FLAG}]`, doubted('any')],
    [
      'plugins.yaml',
      'profiles:\n- plugins:\n    score:\n      disabled:\n      - name: PodTopologySpread\n  burst: 1',
      [],
    ],
    [
      'rbac.yaml',
      'kind: ClusterRole\nrules:\n- resources: ["pods", "csistoragecapacities", "nodes"]\n  verbs: ["get"]',
      [],
    ],
    ['cert-manager/hack/up.sh', 'FEATURE_GATES=PodHostIPs=true', removed('any')],
    ['kueue/up.sh', 'KIND_FEATURE_GATES=PodHostIPs=true', removed('any')],
    ['etcd/a.yaml', 'apiServer: {extraArgs: {feature-gates: PodHostIPs=true}}', removed('kube-apiserver')],
    ['shop/values-prod.yaml', 'featureGates: {PodHostIPs: true}', doubted('any')],
    ['shop/values.yaml', 'kubelet: {featureGates: {PodHostIPs: true}}', removed('kubelet')],
  ])('in %s: %s', (file, text, expected) => {
    expect(found(text, { file })).toEqual(expected);
  });
});

describe('a setting that is not in plain sight', () => {
  it('is read from a !!binary scalar', () => {
    const config = btoa('kind: KubeletConfiguration\nfeatureGates: {PodHostIPs: true}\n');
    expect(found(`write_files:\n- path: /etc/a.yaml\n  content: !!binary |\n    ${config}\n`)).toEqual(
      removed('kubelet'),
    );
  });

  it.each([
    ['start.ps1', '& C:\\k\\kubelet.exe `\n  --pod-infra-container-image=x `\n  --v=2\n'],
    ['start.cmd', 'C:\\k\\kubelet.exe ^\n  --pod-infra-container-image=x\n'],
    ['start.py', 'subprocess.run([\n  "kubelet",\n  "--pod-infra-container-image=x",\n])\n'],
  ])('makes %s a file that was not understood', (file, text) => {
    expect(check(text, '1.35', { file }).files).toEqual([{ file, outcome: 'not-understood' }]);
  });

  it('has no settings where it only asks a component for its version', () => {
    const file = 'install.ps1';
    expect(check('kubelet.exe --version\n', '1.35', { file }).files).toEqual([{ file, outcome: 'not-ours' }]);
  });
});
