import { describe, expect, it } from 'vitest';
import { judgeWorkloads } from '@/lib/can-i-use/upgrade';
import { runCheck } from '@/lib/check/check';
import { reportJson } from '@/lib/check/report/json';
import { messageOf, summaryOf } from '@/lib/check/report/summary';
import { readShared, shareFragment } from '@/lib/check/share';
import { check, fixture, rules } from './support';

const run = (files, from, to) =>
  runCheck(
    Object.entries(files).map(([file, text]) => ({ file, text })),
    { from, to },
    rules(),
    judgeWorkloads,
  );
const pod = (spec) =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec: {containers: [{name: a, image: b}], ${spec}}`;
const CRON = 'apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: nightly}';

describe('a workload', () => {
  it('that works today and breaks on the way is an error, with a task at its hop', () => {
    const { workloads, plan, summary } = reportJson(run({ 'cron.yaml': CRON }, '1.23', '1.27'), '');
    expect(workloads).toMatchObject([{ kind: 'CronJob', name: 'nightly', severity: 'error', goneBy: '1.25' }]);
    expect(plan.filter(({ before }) => before.length > 0)).toMatchObject([
      { to: '1.25', before: [{ withMove: false, message: expect.stringContaining('batch/v1 before') }] },
    ]);
    expect(summary).toMatch(/^Workloads break/);
  });

  it.each([
    ['never worked', CRON, '1.26', '1.28'],
    ['is merely new', pod('hostUsers: false'), '1.31', '1.34'],
    ['has no running release', CRON, null, '1.28'],
  ])('that %s is no finding', (_, text, from, to) => expect(run({ 'a.yaml': text }, from, to).workloads).toEqual([]));

  it('breaks on a downgrade too', () => {
    expect(run({ 'a.yaml': pod('hostUsers: false') }, '1.33', '1.32').workloads).toMatchObject([
      { goneBy: expect.stringMatching(/^1\.32/) },
    ]);
  });

  it('that the node refuses is told apart, with what to use instead', () => {
    const [finding] = run(
      { 'a.yaml': pod('volumes: [{name: a, gitRepo: {repository: b}}]') },
      '1.32',
      '1.34',
    ).workloads;
    expect(finding.statement).toBe('It works on 1.32, but 1.33 accepts it, and its nodes then cannot start the Pod.');
    expect(finding.fix).toContain('init container');
  });

  it('breaks where an older release lacks its CEL', () => {
    const policy = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: a}
spec: {validations: [{expression: "isSemver('a')"}]}`;
    expect(run({ 'a.yaml': policy }, '1.34', '1.33').workloads).toMatchObject([{ label: 'CEL with isSemver()' }]);
    expect(run({ 'a.yaml': policy }, '1.34', '1.35').workloads).toEqual([]);
  });

  it("is judged by its platform's defaults", () => {
    const files = { 'a.yaml': 'apiVersion: storage.k8s.io/v1beta1\nkind: VolumeAttributesClass\nmetadata: {name: a}' };
    expect(run(files, '1.31', '1.34').workloads).toEqual([]);
    expect(run(files, 'eks:1.31', 'eks:1.34').workloads).toMatchObject([
      { goneBy: '1.34', fix: expect.stringContaining('storage.k8s.io/v1 ') },
    ]);
  });

  it('is said not to be judged without a running release', () => {
    expect(run({ 'cron.yaml': CRON }, null, '1.28').notices).toMatchObject([
      { message: expect.stringContaining('--from') },
    ]);
  });

  it('and the config that serves it name each other', () => {
    const { options, workloads } = run(
      {
        'api.sh':
          'kube-apiserver --feature-gates=DynamicResourceAllocation=true --runtime-config=resource.k8s.io/v1alpha2=true',
        'class.yaml': 'apiVersion: resource.k8s.io/v1alpha2\nkind: ResourceClaim\nmetadata: {name: gpu}',
      },
      '1.30',
      '1.31',
    );
    expect(options[0].fix).toContain('class.yaml:1');
    expect(workloads[0].fix).toContain('api.sh:1');
  });

  it('is not shared as a pass', () => {
    expect(readShared(shareFragment(run({ 'cron.yaml': CRON }, '1.23', '1.27'))).omitted).toBe(1);
  });
});

describe('a platform', () => {
  it.each([
    ['eks:1.32', 'eks:1.33', 'eks', '1.32', '1.33'],
    ['v1.31.4-eks-0a1b2c3', '1.33', 'eks', '1.31.4', '1.33'],
    ['openshift:4.18', 'openshift:4.19', 'openshift', '1.31', '1.32'],
  ])('is read from %s and %s', (given, target, platform, from, to) => {
    expect(check('', target, { from: given })).toMatchObject({ platform, from, to });
  });

  it('is one for both ends', () => expect(() => check('', 'gke:1.33', { from: 'eks:1.32' })).toThrow('one platform'));

  it('gets no advice to set a flag that its customers cannot', () => {
    const advice = (to) =>
      messageOf(check('kube-apiserver --feature-gates=CoordinatedLeaderElection=true', to).findings[0]);
    expect(advice('1.34')).toContain('--runtime-config');
    expect(advice('eks:1.34')).not.toContain('--runtime-config');
    expect(advice('k3s:1.34')).toContain('--runtime-config');
  });

  it("answers for its own control plane's gates", () => {
    const metrics = fixture('metrics/kube-apiserver-1.32.3-custom.txt');
    expect(summaryOf(check(metrics, '1.33'))).toMatch(/^A component would not start/);
    expect(check(metrics, 'eks:1.33')).toMatchObject({ findings: [], skipped: { length: 6 } });
  });
});
