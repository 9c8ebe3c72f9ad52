import { describe, expect, it } from 'vitest';
import { readShared, shareFragment } from '@/lib/check/share';
import { check } from './support';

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
  it('holds only gates, values and releases, and gives the same verdicts', () => {
    const report = check(CONFIG, '1.34', { from: '1.32' });
    const fragment = shareFragment(report);
    expect(fragment).toBe(
      'to=1.34&from=1.32&gates=kubeadm-RootlessControlPlane=true&gates=NodeSwap=false@1.33&gates=NodeSwap=true',
    );
    const { text, to, from } = readShared(`#${fragment}`);
    expect(verdictsOf(check(text, to, { from }))).toEqual(verdictsOf(report));
  });

  it('leaves out a setting that swallowed other text', () => {
    const report = check(
      'kubelet: {extraArgs: {feature-gates: "MemoryQoS=true --token=secret,password=hunter2,NodeSwap=true"}}',
    );
    expect(shareFragment(report)).toBe('to=1.34&gates=NodeSwap=true');
  });

  it('takes nothing but gates from a fragment', () => {
    expect(readShared('#gates=<b>=true,A=true%0Arm&gates=%').text).toBe('');
  });
});
