import { describe, expect, it } from 'vitest';
import { judgeWorkloads } from '@/lib/can-i-use/upgrade';
import { runCheck } from '@/lib/check/check';
import { readShared, shareFragment } from '@/lib/check/share';
import { check, rules, verdicts } from './support';

const KUBELET = 'apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration';
const header = (apiVersion, kind) => `apiVersion: ${apiVersion}\nkind: ${kind}\n`;

describe('a slip in the header of a config', () => {
  // The binaries of 1.20 and 1.34 refuse each of these.
  it.each([
    ['kubelet', 'kubelet.config.k8s.io/v1beta1', 'KubeletConfig', 'KubeletConfiguration'],
    ['kubelet', 'kubelet.config.k8s.io/v1beta1', 'kubeletConfiguration', 'KubeletConfiguration'],
    ['kubelet', 'kublet.config.k8s.io/v1beta1', 'KubeletConfiguration', 'kubelet.config.k8s.io/v1beta1'],
    ['kubelet', 'kubelet.config.k8s.io/v1beta1', 'Configuration', 'KubeletConfiguration'],
    ['kubelet', 'kubelet.config.k8s.io/v1beta1', 'KubeProxyConfiguration', 'KubeletConfiguration'],
    ['kube-proxy', 'kubeproxy.config.k8s.io/v1alpha1', 'ProxyConfig', 'KubeProxyConfiguration'],
    ['kubelet', 'v1', 'KubeletConfiguration', 'Rewrite the file'],
    ['kube-proxy', 'kubeproxy.config.k8s.io/v1alpha1', 'KubeProxyConfig', 'KubeProxyConfiguration'],
    ['kube-scheduler', 'kubescheduler.config.k8s.io/v1', 'SchedulerConfiguration', 'KubeSchedulerConfiguration'],
  ])('stops %s: %s %s', (component, apiVersion, kind, meant) => {
    const report = check(header(apiVersion, kind));
    expect(report.options).toMatchObject([{ component, severity: 'error', fix: expect.stringContaining(meant) }]);
    expect(check(readShared(shareFragment(report)).text).options).toMatchObject([{ component, severity: 'error' }]);
  });

  it.each([
    ['kubescheduler.config.k8s.io/v1', 'KubeSchedulerConfiguration', '1.24'],
    ['kubescheduler.config.k8s.io/v2', 'KubeSchedulerConfiguration', '1.24'],
    ['kubeadm.k8s.io/v1beta4', 'ClusterConfiguration', '1.30'],
  ])('gets advice that the release can follow: %s', (apiVersion, kind, to) => {
    expect(check(header(apiVersion, kind), to).options[0].fix).toMatch(/^Rewrite the file in a version that .* takes/);
  });

  it.each([
    ['kubescheduler.config.k8s.io/v1', 'NodeResourcesFitArgs'],
    ['kubelet.config.k8s.io/v1', 'CredentialProviderConfig'],
    ['kubelet.config.k8s.io/v1beta1', 'KubeletConfiguration'],
    ['machineconfiguration.openshift.io/v1', 'KubeletConfig'],
    ['nodes.example.com/v1', 'KubeletConfiguration'],
  ])('is not seen in %s %s', (apiVersion, kind) => expect(check(header(apiVersion, kind)).options).toEqual([]));
});

describe('a slip in the key of the gates', () => {
  it.each([
    [KUBELET, 'featureGate'],
    [KUBELET, 'featuresGates'],
    ['apiVersion: kubeproxy.config.k8s.io/v1alpha1\nkind: KubeProxyConfiguration', 'faetureGates'],
    ['apiVersion: kind.x-k8s.io/v1alpha4\nkind: Cluster', 'featureGate'],
  ])('is named: %s %s', (start, key) => {
    expect(verdicts(`${start}\n${key}:\n  ImageVolume: true\n`)).toEqual(['ImageVolume ignored']);
  });

  it('is not seen in another program’s resource', () => {
    expect(verdicts(`${header('example.com/v1', 'Widget')}spec:\n  featureGate: {ImageVolume: true}`)).toEqual([]);
  });
});

describe('a manifest that cannot be judged as a workload', () => {
  const GROUP = 'flowcontrol.apiserver.k8s.io/v1beta3';
  const outcomeOf = (text) =>
    runCheck([{ file: 'a.yaml', text }], { from: '1.31', to: '1.33' }, rules(), judgeWorkloads).files[0].outcome;

  it.each([
    header(GROUP, 'FlowSchemas'),
    header(GROUP, 'flowschema'),
    header(GROUP.replace('apiserver', 'apiservr'), 'FlowSchema'),
    `apiVersion: ${GROUP}\nKind: FlowSchema\n`,
    `${header(GROUP, 'FlowSchema')}spec: [a]\n`,
  ])('is not understood: %s', (start) => expect(outcomeOf(`${start}metadata: {name: a}`)).toBe('not-understood'));

  it.each([
    `${header('networking.x-k8s.io/v1', 'Ingress')}metadata: {name: a}`,
    `${header('serving.knative.dev/v1', 'Service')}metadata: {name: a}`,
    `${header('skaffold/v4beta11', 'Config')}metadata: {name: a}`,
    `${header('v1', 'Config')}clusters: [{name: metadata}]`,
  ])('is not ours: %s', (text) => expect(outcomeOf(text)).toBe('not-ours'));
});
