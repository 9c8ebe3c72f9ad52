import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { check, rules } from './support';

const config = (gates) => `kind: KubeletConfiguration\nfeatureGates: {${gates}}\n`;
const flags = (gates, more = '') => `kubelet ${more} --feature-gates=${gates}`;
const run = (files, to, from) =>
  runCheck(
    Object.entries(files).map(([file, text]) => ({ file, text })),
    { to, from },
    rules(),
  );
const flagged = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ file, gate, verdict, severity }) => `${file} ${gate} ${verdict} ${severity}`);

describe("a kubelet's flags, file and drop-ins", () => {
  const [NEEDS, NEEDED] = ['ClusterTrustBundleProjection', 'ClusterTrustBundle'];
  it.each([
    [
      'flags are validated alone',
      { 'a.sh': flags(`${NEEDS}=true`), 'c.yaml': config(`${NEEDED}: true`) },
      [`a.sh ${NEEDS} dependency error`],
    ],
    ['flags may complete a file', { 'a.sh': flags(`${NEEDED}=true`), 'c.yaml': config(`${NEEDS}: true`) }, []],
    [
      'flags may break a file',
      { 'a.sh': flags(`${NEEDED}=false`), 'c.yaml': config(`${NEEDS}: true, ${NEEDED}: true`) },
      [`c.yaml ${NEEDS} dependency error`],
    ],
    [
      'a flag overrides a locked value',
      { 'a.sh': flags('NodeSwap=true'), 'c.yaml': config('NodeSwap: false') },
      ['a.sh NodeSwap ga warning'],
    ],
    [
      'among several, which belong together is not known',
      { 'a.sh': flags(`${NEEDED}=true`), 'c.yaml': config(`${NEEDS}: true`), 'd.yaml': config('MemoryQoS: true') },
      [`c.yaml ${NEEDS} dependency warning`],
    ],
    [
      'a drop-in is merged with its file',
      { 'k/c.yaml': config(`${NEEDED}: true`), 'k/k.conf.d/1.conf': config(`${NEEDS}: true`) },
      [],
    ],
    [
      "a drop-in's null deletes a key",
      { 'c.yaml': config('PodHostIPs: true'), 'k.d/1.conf': config('PodHostIPs: null') },
      [],
    ],
    ["a file's null is false", { 'c.yaml': config('NodeSwap: null') }, ['c.yaml NodeSwap locked error']],
    [
      'drop-ins apply by name',
      { 'k.d/2.conf': config('NodeSwap: false'), 'k.d/10.conf': config('NodeSwap: true') },
      ['k.d/2.conf NodeSwap locked error'],
    ],
    [
      'only .conf files are drop-ins',
      { 'c.yaml': config('PodHostIPs: true'), 'k.d/1.yaml': config('MemoryQoS: true') },
      ['c.yaml PodHostIPs removed error'],
    ],
    [
      '--config-dir names the folder',
      {
        'a.sh': flags('MemoryQoS=true', '--config-dir=/etc/more/'),
        'c.yaml': config(`${NEEDED}: true`),
        'more/1.conf': config(`${NEEDS}: true`),
      },
      [],
    ],
    [
      "a drop-in is not merged with another node's file",
      {
        'a/c.yaml': config(`${NEEDED}: true`),
        'b/c.yaml': config('MemoryQoS: true'),
        'b/k.d/1.conf': config(`${NEEDS}: true`),
      },
      [`b/k.d/1.conf ${NEEDS} dependency error`],
    ],
    [
      "a drop-in's file may be out of sight",
      { 'k.d/1.conf': config(`${NEEDS}: true`) },
      [`k.d/1.conf ${NEEDS} dependency warning`],
    ],
  ])('%s', (_, files, expected) => expect(flagged(run(files, '1.35'))).toEqual(expected));

  it('never calls a deletion safe that would uncover another source', () => {
    const safeFrom = (gates) =>
      run({ 'a.sh': flags('InPlacePodVerticalScaling=true'), 'c.yaml': config(gates) }, '1.35', '1.33').findings[0]
        .safeFrom;
    expect(['MemoryQoS: true', 'InPlacePodVerticalScaling: false', 'AllBeta: false'].map(safeFrom)).toEqual([
      '1.33',
      null,
      '1.35',
    ]);
  });
});

describe('other flags', () => {
  it.each([
    ['kube-proxy --config=/c --feature-gates=PodHostIPs=true', '1.34', ['PodHostIPs ignored warning']],
    ['kube-proxy --config=/c --feature-gates=MemoryQoS=yes', '1.34', ['MemoryQoS invalid error']],
    ['kube-proxy --config="" --feature-gates=PodHostIPs=true', '1.34', ['PodHostIPs removed error']],
    ['kube-scheduler --config=/c --feature-gates=PodHostIPs=true', '1.34', ['PodHostIPs removed error']],
    ['kube-apiserver --min-compatibility-version=1.33', '1.34', ['--min-compatibility-version invalid error']],
    ['kube-apiserver --min-compatibility-version=1.33', '1.35', []],
    ['kube-apiserver --min-compatibility-version=1.32', '1.36', ['--min-compatibility-version invalid error']],
    [
      'kube-apiserver --min-compatibility-version=1.35 --emulated-version=1.34',
      '1.35',
      ['--min-compatibility-version invalid error'],
    ],
    ['kubelet --min-compatibility-version=1.34', '1.35', ['--min-compatibility-version invalid error']],
    [
      'kube-apiserver --emulated-version=1.31 --feature-gates=MutatingAdmissionPolicy=true',
      '1.34',
      ['MutatingAdmissionPolicy unsupported warning'],
    ],
    [
      'kube-apiserver --emulated-version=1.35 --feature-gates=EventedPLEG=true',
      '1.37',
      ['EventedPLEG dependency warning'],
    ],
    [
      'kube-apiserver --emulated-version=1.34 --feature-gates=ClusterTrustBundleProjection=true',
      '1.35',
      ['ClusterTrustBundleProjection dependency error'],
    ],
    ['kube-controller-manager --feature-gates=AtomicFIFO=false', '1.36', ['AtomicFIFO dependency error']],
  ])('%s in %s', (text, to, expected) =>
    expect(flagged(check(text, to))).toEqual(expected.map((one) => `input ${one}`)),
  );
});
