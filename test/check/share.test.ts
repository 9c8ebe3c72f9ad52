import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { COMPONENTS } from '@/lib/input/model';
import { readShared, shareFragment } from '@/lib/check/share';
import { check, rules } from './support';

const CONFIG = `kind: ClusterConfiguration
clusterName: secret-cluster
featureGates: {RootlessControlPlane: yes}
apiServer:
  extraArgs: {feature-gates: NodeSwap=false, emulated-version: "1.33", token: secret}
scheduler:
  extraArgs: {feature-gates: NodeSwap=true}
`;
const verdictsOf = ({ findings }) => findings.map(({ gate, verdict }) => `${gate} ${verdict}`);

describe('a share link', () => {
  it('holds only components, gates, values and releases, and gives the same verdicts', () => {
    const report = check(CONFIG, '1.34', { from: '1.32' });
    const fragment = shareFragment(report);
    expect(fragment).toBe(
      'to=1.34&from=1.32&gates=kubeadm-RootlessControlPlane=true&kube-apiserver=NodeSwap=false;emulated-version=1.33&kube-scheduler=NodeSwap=true&option=kube-apiserver;flag;mistyped',
    );
    const { text, to, from } = readShared(`#${fragment}`);
    expect(verdictsOf(check(text, to, { from }))).toEqual(verdictsOf(report));
  });

  it('leaves out a setting that swallowed other text', () => {
    const report = check(
      'kubelet: {extraArgs: {feature-gates: "MemoryQoS=true --token=secret,password=hunter2,NodeSwap=true"}}',
    );
    expect(shareFragment(report)).toBe('to=1.34&kubelet=MemoryQoS=invalid');
  });

  it.each([
    'kind: KubeletConfiguration\nfeatureGates:\n{% if old %}\n  PodHostIPs: true\n{% endif %}\n  MemoryQoS: true',
    'kube-apiserver --feature-gates=KMSv2=false --feature-gates=KMSv2=true,kube:MemoryQoS=true',
    'kind: KubeletConfiguration\nfeatureGates: {MemoryQoS: "true"}',
  ])('keeps the verdicts and severities of %j', (text) => {
    const judged = ({ findings }) =>
      findings.map(({ gate, verdict, severity }) => `${gate} ${verdict} ${severity}`).sort();
    for (const to of ['1.30', '1.34']) {
      const report = check(text, to);
      expect(judged(check(readShared(shareFragment(report)).text, to))).toEqual(judged(report));
    }
  });

  it('reads a link that names no components', () => {
    expect(readShared('#to=1.34&gates=kubeadm-A=true&gates=B=false@1.33').text).toBe(
      'kubeadm init --feature-gates=A=true\n\n--feature-gates=B=false --emulated-version=1.33',
    );
  });

  it('gives the same verdicts for any components and files', () => {
    const names = [
      'ContextualLogging',
      'IPv6DualStack',
      'NodeSwap',
      'PodHostIPs',
      'ClusterTrustBundle',
      'ClusterTrustBundleProjection',
      'AllBeta',
      'EtcdLearnerMode',
      'Nonsense',
    ];
    const pairs = (values) =>
      fc
        .dictionary(fc.constantFrom(...names), fc.constantFrom('true', 'false', 'true', ...values), {
          minKeys: 1,
          maxKeys: 3,
        })
        .map(Object.entries);
    const command = fc
      .tuple(
        fc.constantFrom(...COMPONENTS, 'kubeadm init'),
        pairs(['T', '0', 'yes']),
        fc.constantFrom(
          '',
          '',
          ',$MORE',
          ' --config=/c',
          ' --emulated-version=1.33',
          ' --min-compatibility-version=1.34',
        ),
      )
      .map(([program, gates, more]) => ({
        file: 'run.sh',
        text: `${program} --feature-gates=${gates.map((pair) => pair.join('=')).join()}${more}`,
      }));
    const config = fc
      .tuple(
        fc.constantFrom('KubeletConfiguration', 'KubeProxyConfiguration', 'ClusterConfiguration'),
        pairs(['yes', 'off', 'null']),
        fc.constantFrom('c.yaml', 'k.d/1.conf'),
      )
      .map(([kind, gates, file]) => ({
        file,
        text: `kind: ${kind}\nfeatureGates: {${gates.map((pair) => pair.join(': ')).join(', ')}}`,
      }));
    const distinct = ({ findings }) =>
      new Set(findings.map(({ component, gate, verdict, severity }) => `${component} ${gate} ${verdict} ${severity}`));
    fc.assert(
      fc.property(
        fc.array(fc.oneof(command, config), { minLength: 1, maxLength: 4 }),
        fc.constantFrom('1.25', '1.30', '1.34', '1.35'),
        (files, to) => {
          const report = runCheck(
            files.map(({ file, text }, at) => ({ file: file.replace(/\w+\.\w+$/, `${at}$&`), text })),
            { to },
            rules(),
          );
          const shared = readShared(shareFragment(report));
          expect(distinct(check(shared.text, shared.to))).toEqual(distinct(report));
        },
      ),
      { seed: 14, numRuns: 200 },
    );
  });

  it('takes nothing but gates from a fragment', () => {
    expect(readShared('#gates=<b>=true,A=true%0Arm&gates=%').text).toBe('');
  });
});
