import { expect, test } from 'vitest';
import { isRefused } from '@/lib/can-i-use/outcome';
import { answerText, requestSentences } from '@/lib/can-i-use/report/sentences';
import { pod, report } from './asking';

const withVolume = (source: object) => pod({ volumes: [{ name: 'data', ...source }] });
const needsOf = (spec: object, on: string) => report(pod(spec), on).uses[0]!.nodeNeeds;

test.each([
  ['gitRepo', '1.32', '1.33'],
  ['glusterfs', '1.25', '1.26'],
  ['cephfs', '1.30', '1.31'],
  ['rbd', '1.30', '1.31'],
])('a %s volume works on %s, and the node of %s refuses it', (plugin, last, first) => {
  const { outcomes, uses } = report(
    withVolume({ [plugin]: plugin === 'gitRepo' ? { repository: 'a' } : { readOnly: true } }),
    `${last},${first}`,
  );
  expect(outcomes).toEqual({ [last]: 'works', [first]: 'node-refused' });
  expect(isRefused(uses[0]!)).toBe(true);
  expect(uses[0]!.instead).toMatch(/CSI|init container/);
});

test("the node's refusal is mended on the kubelet alone, until the gate is locked", () => {
  expect(requestSentences(report(withVolume({ gitRepo: { repository: 'a' } }), '1.35,1.36'))).toEqual([
    'On 1.35: --feature-gates=GitRepoVolumeDriver=true on kubelet.',
    'On 1.36: no setting makes gitRepo work.',
  ]);
});

test('a migrated volume names its driver in the answer', () => {
  expect(answerText(report(withVolume({ awsElasticBlockStore: { volumeID: 'a' } }), '1.33'))).toContain(
    'needs the CSI driver ebs.csi.aws.com',
  );
});

test('a kubelet is named while one that lags could lack the feature', () => {
  expect(needsOf({ hostUsers: false }, '1.35')).toEqual([
    'a kubelet of 1.33 or later (one of 1.32 refuses the Pod)',
    expect.stringContaining('containerd 2.0'),
  ]);
  expect(needsOf({ hostUsers: false }, '1.36')).toEqual([expect.stringContaining('containerd 2.0')]);
});

test('a default value needs no runtime, though an old kubelet refuses it', () => {
  expect(needsOf({ hostUsers: true }, '1.33')).toEqual(['a kubelet of 1.33 or later (one of 1.32 refuses the Pod)']);
});

test.each([
  ['1.32', 'a kubelet with the gate on'],
  ['1.30', 'a kubelet of 1.34 or later'],
  ['eks:1.32', 'a kubelet of 1.34 or later'],
])("on %s, the kubelet's gate is named only if a flag would help", (on, need) =>
  expect(needsOf({ resources: { limits: { cpu: 1 } } }, on)).toEqual([need]),
);

test('hostPID is blamed, and not a volume beside it', () => {
  const spec = { hostUsers: false, hostPID: true, volumes: [{ name: 'a', hostPath: { path: '/' } }] };
  expect(report(pod(spec), '1.34').uses).toMatchObject([
    { label: 'hostUsers: false (with hostPID)', outcomes: { '1.34': 'rejected' } },
  ]);
});
