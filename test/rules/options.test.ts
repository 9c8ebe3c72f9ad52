import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { fixInputs } from '@/lib/check/fix';
import { reportJson } from '@/lib/check/report/json';
import { reportSarif } from '@/lib/check/report/sarif';
import { readShared, shareFragment } from '@/lib/check/share';
import { check, rules } from '../check/support';

const PAUSE = 'kubelet --pod-infra-container-image=x --max-pods=50';
const KMS = `apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources: [{resources: [secrets], providers: [{kms: {apiVersion: v1, name: a}}]}]`;
const judged = ({ options }) =>
  options.map(({ component, name, verdict, severity }) => `${component} ${name} ${verdict} ${severity}`);

describe('an option', () => {
  it('is in JSON and SARIF, apart from the gates', () => {
    const report = check(`${PAUSE} --feature-gates=ImageVolume=true`, '1.35');
    expect(reportJson(report, '')).toMatchObject({
      findings: [{ gate: 'ImageVolume' }],
      options: [
        {
          file: 'input',
          line: 1,
          component: 'kubelet',
          kind: 'flag',
          name: 'pod-infra-container-image',
          verdict: 'removed',
          severity: 'error',
        },
      ],
    });
    expect(reportSarif(report, '', []).runs[0].results).toMatchObject([{ ruleId: 'option-removed', level: 'error' }]);
  });

  it.each([
    'minikube start --cloud-config=x',
    'containerd --pod-infra-container-image=x',
    'kubelet --$FLAG --max-pods=5',
  ])('gets nothing in %s', (text) => expect(check(text, '1.35').options).toEqual([]));

  it.each([
    ['kube-apiserver --secure_port=1', '1.22', ['kube-apiserver secure_port unknown error']],
    ['kube-apiserver --secure_port=1', '1.23', []],
    ['kubelet --max_pods=1', '1.17', []],
    ['kubelet --network_plugin=cni', '1.24', ['kubelet network-plugin removed error']],
    ['kube-controller-manager --concurrent_rc_syncs=1', '1.20', []],
    [
      'kube-controller-manager --concurrent_rc_syncs=1',
      '1.21',
      ['kube-controller-manager concurrent_rc_syncs removed error'],
    ],
    ['kube-controller-manager --concurrent_rc_syncs=1', '1.23', []],
    [
      'kube-controller-manager --concurrent-rc-syncs=1',
      '1.20',
      ['kube-controller-manager concurrent-rc-syncs not-yet error'],
    ],
  ])('is spelled as the binary wants it: %s on %s', (text, to, verdicts) => {
    expect(judged(check(text, to))).toEqual(verdicts);
  });

  it.each([
    ['kube-apiserver --basic-auth-file=x', '1.18', '1.19', 89069],
    ['kube-apiserver --enable-admission-plugins=PodPreset', '1.19', '1.20', 94090],
    ['kube-apiserver --runtime-config=batch/v2alpha1=true', '1.20', '1.21', 96987],
  ])('links to the note of its removal: %s', (text, last, gone, pr) => {
    expect(check(text, last).options.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(check(text, gone).options).toMatchObject([
      { severity: 'error', upstream: expect.stringContaining(`/${pr}`) },
    ]);
  });

  it.each([
    ['1.21', 'error'],
    ['1.23.6', 'error'],
    ['1.23.17', 'warning'],
    ['1.23', 'warning'],
  ])('that late patches gained has on %s the severity %s', (to, severity) => {
    expect(check('kube-apiserver --aggregator-reject-forwarding-redirect', to).options).toMatchObject([{ severity }]);
  });

  it('has a task at the hop that refuses it', () => {
    const { plan } = check('kubelet --keep-terminated-pod-volumes=true', '1.33', { from: '1.29' });
    const tasks = plan.flatMap(({ to, before }) => before.map(({ label, withMove }) => [to, label, withMove]));
    expect(tasks).toEqual([['1.31', '--keep-terminated-pod-volumes', true]]);
  });

  it('is only a warning where its refusal is inferred', () => {
    const option = {
      component: 'kubelet',
      kind: 'flag',
      name: 'old',
      runs: [{ removed: { release: '1.35', basis: 'docs' } }],
    };
    const facts = { ...rules(), options: { releases: [{ release: '1.35', probed: null }], options: [option] } };
    const report = runCheck([{ file: 'input', text: 'kubelet --old' }], { to: '1.35' }, facts);
    expect(judged(report)).toEqual(['kubelet old removed warning']);
  });

  it.each([
    ['kube-apiserver --feature-gates=KMSv1=true', 'option-deprecated warning'],
    ['kube-apiserver --secure-port=6443', 'option-needs-gate error'],
    ['kube-apiserver --feature-gates=$GATES', 'option-needs-gate warning'],
    ['', 'option-needs-gate warning'],
  ])('that needs a gate is judged with %j', (command, verdict) => {
    const inputs = [
      { file: 'kms.yaml', text: KMS },
      { file: 'run.sh', text: command },
    ];
    const { options } = runCheck(inputs, { to: '1.30' }, rules());
    expect(options.map(({ code, severity }) => `${code} ${severity}`)).toEqual([verdict]);
  });

  it.each([
    [PAUSE, '1.34', 'kubelet --max-pods=50'],
    [PAUSE, '1.25', PAUSE],
    ['kubelet --keep-terminated-pod-volumes=true --v=2', '1.30', 'kubelet --keep-terminated-pod-volumes=true --v=2'],
  ])('is deleted from %s on %s only if it does nothing there', (text, from, fixed) => {
    expect(fixInputs([{ file: 'run.sh', text }], { from, to: '1.35' }, rules()).inputs[0].text).toBe(fixed);
  });

  it.each([
    [PAUSE, '1.35'],
    ['kube-apiserver --enable-admission-plugins=PodSecurityPolicy --runtime-config=resource.k8s.io/v1=true', '1.30'],
    ['kube-apiserver --runtime-config=api/all=True', '1.34'],
    ['kube-proxy --proxy-mode=userspace', '1.30'],
    ['kind: KubeletConfiguration\nmemorySwap: {swapBehavior: UnlimitedSwap}', '1.30'],
    ['apiVersion: kubeadm.k8s.io/v1beta2\nkind: ClusterConfiguration', '1.30'],
    ['kind: KubeSchedulerConfiguration\nprofiles: [{plugins: {filter: {enabled: [{name: EBSLimits}]}}}]', '1.33'],
    [KMS, '1.30'],
  ])('keeps its verdict through a share link: %j', (text, to) => {
    const report = check(text, to);
    expect(report.options).not.toEqual([]);
    expect(judged(check(readShared(shareFragment(report)).text, to))).toEqual(judged(report));
  });
});
