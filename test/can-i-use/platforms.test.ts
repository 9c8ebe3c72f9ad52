import { expect, test } from 'vitest';
import { reportJson } from '@/lib/can-i-use/report/json';
import { reportMarkdown } from '@/lib/can-i-use/report/markdown';
import { reportSarif } from '@/lib/can-i-use/report/sarif';
import { requestSentences } from '@/lib/can-i-use/report/sentences';
import { reportText } from '@/lib/cli/can-i-use-text';
import { pod, report } from './asking';

const IMAGE_VOLUME = pod({ volumes: [{ name: 'data', image: { reference: 'data' } }] });
const CLAIM = { apiVersion: 'v1', kind: 'PersistentVolumeClaim', spec: { volumeAttributesClassName: 'fast' } };

test.each([
  ['EKS:1.33', 'eks', '1.33'],
  ['openshift:4.19', 'openshift', '1.32'],
  ['rosa:4.19', 'openshift-managed', '1.32'],
  ['v1.33.2-gke.1111000', 'gke', '1.33.2'],
  ['v1.33.1+k3s1', 'k3s', '1.33.1'],
  ['Client Version: v1.35.0\nServer Version: v1.31.4-eks-0a1b2c3', 'eks', '1.31.4'],
])('%j is %s with %s', (on, platform, version) =>
  expect(Object.values(report(pod(), on).targets)).toEqual([{ platform, version }]),
);

test.each([
  ['cloud:1.33', 'not a platform'],
  ['openshift:4.99', 'name its Kubernetes release'],
  ['eks:1.31...gke:1.33', 'one platform to another'],
])('%s is refused', (on, message) => expect(() => report(pod(), on)).toThrow(message));

test("a platform's difference decides, and shows its source and date", () => {
  expect(report(CLAIM, '1.32').outcomes).toEqual({ '1.32': 'dropped' });
  const { outcomes, platforms } = report(CLAIM, 'eks:1.31...1.34');
  expect(Object.values(outcomes)).toEqual(['works', 'works', 'works', 'works']);
  expect(platforms[0]).toMatchObject({
    text: expect.stringContaining('EKS 1.31 has VolumeAttributesClass on by default'),
    source: { url: expect.stringMatching(/^https:/), date: expect.stringMatching(/\d{4}-\d\d-\d\d/) },
  });
});

test.each([
  ['eks:1.33', 'Wait for EKS 1.35.'],
  ['gke:1.33', 'Wait for GKE 1.35.'],
  ['aks:1.33', 'Wait for AKS 1.35.'],
  ['openshift:4.19', 'Wait for OpenShift 4.20.'],
])('on %s the answer is the release to wait for, and never a flag', (on, advice) => {
  const answer = report(IMAGE_VOLUME, on);
  for (const text of [reportText(answer), reportMarkdown(answer, ''), JSON.stringify(reportSarif(answer, '', []))]) {
    expect(text).toContain(advice);
    expect(text).not.toContain('--feature-gates');
  }
  expect(answer.platforms.at(-1)!.text).toContain("upstream's default is assumed");
});

test('a release to wait for shows the difference that it rests on', () => {
  expect(report(IMAGE_VOLUME, 'openshift:4.19').platforms[0]).toMatchObject({
    text: expect.stringContaining('OpenShift 4.20 has ImageVolume on by default'),
    source: { url: expect.stringContaining('openshift') },
  });
});

test('a platform whose customers pass flags gets its own way to do so', () => {
  expect(requestSentences(report(IMAGE_VOLUME, 'k3s:1.33'))[0]).toMatch(
    /--kube-apiserver-arg.*--feature-gates=ImageVolume=true/,
  );
});

test('the JSON names a platform in its keys only where two share a release', () => {
  expect(reportJson(report(CLAIM, 'eks:1.31')).outcomes).toEqual({ '1.31': 'works' });
  expect(reportJson(report(CLAIM, 'eks:1.31,1.31')).outcomes).toEqual({ '1.31': 'dropped', 'eks:1.31': 'works' });
});
