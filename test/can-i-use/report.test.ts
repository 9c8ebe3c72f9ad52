import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { questionOf, reportOn } from '@/lib/can-i-use/ask';
import { isComplete } from '@/lib/can-i-use/outcome';
import { reportJson } from '@/lib/can-i-use/report/json';
import { reportMarkdown } from '@/lib/can-i-use/report/markdown';
import { reportSarif } from '@/lib/can-i-use/report/sarif';
import { answerText, remarksOn, requestSentences } from '@/lib/can-i-use/report/sentences';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { reportText } from '@/lib/cli/can-i-use-text';
import { bundledCatalog } from '../support/catalog';

const rules = fieldRulesOf(bundledCatalog());
const today = '2026-12-27';
const pod = (spec = '', name = 'web') =>
  `apiVersion: v1\nkind: Pod\nmetadata: {name: ${name}}\nspec:\n  containers: [{name: web, image: web}]\n  ${spec}\n`;
const USER_NAMESPACE = pod('hostUsers: false');
const IMAGE_VOLUME = pod('volumes: [{name: data, image: {reference: data}}]');
const CUSTOM = 'apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w}\n';
const metrics = (name) => ({
  file: name,
  text: readFileSync(`test/check/fixtures/metrics/kube-apiserver-${name}.txt`, 'utf8'),
});
const ask = (text, on, more = {}) =>
  reportOn([{ file: 'pod.yaml', text }], questionOf({ on, today, ...more }, rules), rules);

test.each([
  [USER_NAMESPACE, '1.30...1.32', 'Works by default from 1.33. On 1.30 to 1.32, hostUsers is silently dropped.'],
  [
    USER_NAMESPACE,
    '1.34',
    'Works by default from 1.33. On each node, hostUsers also needs a kubelet of 1.33 or later (one of 1.32 refuses the Pod) and a runtime with user namespaces (containerd 2.0 or CRI-O 1.25, on Linux 6.3).',
  ],
  [pod(), '1.34', 'Works by default from 1.25, the oldest release judged.'],
  [
    `${pod()}---\n${CUSTOM}`,
    '1.34',
    'Works by default from 1.25, the oldest release judged. 1 document was not judged.',
  ],
  [
    'apiVersion: batch/v1\nkind: CronJob\nspec: {jobTemplate: {spec: {managedBy: a/b}}}',
    '1.31...1.32',
    'Works by default from 1.32. On 1.31, managedBy is stored to no effect.',
  ],
  [
    `${IMAGE_VOLUME}---\n${pod('initContainers: [{name: log, image: log, restartPolicy: Always}]')}`,
    '1.27...1.34',
    'Works by default from 1.35. On 1.27 to 1.34, at least one of volumes.image and initContainers.restartPolicy: Always fails. On each node, initContainers.restartPolicy: Always also needs a kubelet of 1.29 or later.',
  ],
  [CUSTOM, '1.34', 'Nothing was judged. 1 document was not judged.'],
  [
    'apiVersion: autoscaling/v2beta2\nkind: HorizontalPodAutoscaler\nmetadata: {name: a}',
    '1.25...1.27',
    'Works by default on 1.25, but not on the newest release. On 1.26 and 1.27, autoscaling/v2beta2 HorizontalPodAutoscaler is not served.',
  ],
])('the first line is the answer: %#', (text, on, answer) => {
  expect(answerText(ask(text, on))).toBe(answer);
  expect(reportText(ask(text, on)).split('\n')[0]).toContain(answer);
});

test.each([
  ['1.31', ['1.31']],
  ['v1.31.4-eks-1', ['eks:1.31.4']],
  ['1.33...1.31', ['1.31', '1.32', '1.33']],
  ['1.30.3..1.32', ['1.30.3', '1.31', '1.32']],
  ['1.34, 1.29...1.30,1.30', ['1.29', '1.30', '1.34']],
  [null, ['1.35', '1.36', '1.37', '1.38']],
])('--on %s', (on, releases) => expect(questionOf({ on, today }, rules).on).toEqual(releases));

test.each([
  ['latest', 'is not a release'],
  ['1.30...', 'is not a release'],
  ['1.30...1.31...1.32', 'is not a range'],
  ['1.30...1.99', 'The catalog lacks Kubernetes 1.99'],
])('--on %s is refused', (on, message) => expect(() => questionOf({ on, today }, rules)).toThrow(message));

test('it says what to ask for and where, what no setting mends, and what the node must support', () => {
  const report = ask(IMAGE_VOLUME, '1.30...1.35');
  expect(requestSentences(report)).toEqual([
    expect.stringMatching(/^On 1\.30: no setting makes .*image.* work\.$/),
    'On 1.31 to 1.34: --feature-gates=ImageVolume=true on kube-apiserver and kubelet.',
  ]);
  expect(remarksOn(report.uses[0]).at(-1)).toMatch(
    /^It also needs a kubelet of 1\.35 or later and a runtime .*containerd 2\.1/,
  );
});

test("a cluster's metrics give its release and its gates", () => {
  expect(answerText(ask(IMAGE_VOLUME, null, { metrics: metrics('1.32.3-custom') }))).toMatch(
    /^Works on 1\.32\.3 with this cluster's gates\. .* a kubelet with the gate on/,
  );
  expect(answerText(ask(USER_NAMESPACE, null, { metrics: metrics('1.32.3-custom') }))).toBe(
    "Does not work on 1.32.3 with this cluster's gates. On 1.32.3, hostUsers is silently dropped.",
  );
  expect(() => ask(pod(), null, { metrics: { file: 'm.txt', text: 'up 1' } })).toThrow(
    'm.txt has no kubernetes_feature_enabled',
  );
});

test("on another release, a cluster keeps what it sets and takes that release's defaults", () => {
  const report = ask(`${USER_NAMESPACE}---\n${IMAGE_VOLUME}`, '1.32...1.33', { metrics: metrics('1.32.3-custom') });
  expect(report.outcomes).toEqual({ '1.32': 'dropped', '1.33': 'works' });
});

test.each([
  [pod(), true],
  [CUSTOM, true],
  ['', false],
  ['replicas: 3', false],
  [`${pod()}---\napiVersion: v1\nkind: [`, false],
])('whether all of %j was read', (text, complete) => expect(isComplete(ask(text, '1.34'))).toBe(complete));

test('JSON has the public names', () =>
  expect(reportJson(ask(USER_NAMESPACE, '1.32...1.33'))).toMatchObject({
    worksFrom: '1.33',
    uses: [
      {
        ...{ file: 'pod.yaml', line: 6, kind: 'Pod', name: 'web', path: 'spec.hostUsers', worksFrom: '1.33' },
        gates: expect.arrayContaining(['UserNamespacesSupport']),
        outcomes: { '1.32': 'dropped', '1.33': 'works' },
      },
    ],
  }));

test('SARIF has a result for what fails and what was not judged, and none for what works', () => {
  const resultsOn = (on) => reportSarif(ask(`${USER_NAMESPACE}---\n${CUSTOM}`, on), '', []).runs[0].results;
  const brief = ({ ruleId, level, locations }) => [ruleId, level, locations[0].physicalLocation.region.startLine];
  expect(resultsOn('1.32').map(brief)).toEqual([
    ['dropped', 'error', 6],
    ['not-judged', 'note', 8],
  ]);
  expect(resultsOn('1.33').map(brief)).toEqual([['not-judged', 'note', 8]]);
});

test("an object's name stays text in a terminal and in Markdown", () => {
  const report = ask(pod('hostUsers: false', '"\\e[2J|<b>"'), '1.32');
  expect(reportText(report)).toContain('Pod \\u001b[2J|<b>');
  expect(reportMarkdown(report, '')).toContain('\\[2J\\|\\<b\\> | spec.hostUsers |');
});
