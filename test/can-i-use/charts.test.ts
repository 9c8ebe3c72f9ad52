import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { oldestAdmitted } from '@/lib/can-i-use/chart';
import { partMetrics } from '@/lib/can-i-use/pasted';
import { fileRows } from '@/lib/can-i-use/report/charts';
import { reportText } from '@/lib/cli/can-i-use-text';
import { fixturePath } from '../check/support';
import { pod, report, reportOnFiles } from './asking';

const SIDECAR = pod({ initContainers: [{ name: 'log', image: 'log', restartPolicy: 'Always' }] });
const rendered = (templates: Record<string, object>) =>
  Object.entries(templates)
    .map(([name, object]) => `---\n# Source: shop/templates/${name}\n${stringify(object)}`)
    .join('');
const warningsFor = (kubeVersion: string, object: object) =>
  reportOnFiles(
    { 'Chart.yaml': { apiVersion: 'v2', name: 'shop', kubeVersion }, 'out.yaml': rendered({ 'a.yaml': object }) },
    '1.34',
  ).warnings;

test.each([
  ['>=1.27.0-0', '1.27'],
  ['>= 1.25.0 < 1.30.0', '1.25'],
  ['>1.27', '1.28'],
  ['>1.27.3', '1.27'],
  ['^1.29.0-0', '1.29'],
  ['1.26 - 1.31', '1.26'],
  ['~1.31.x || >=1.28.0 <1.29.0', '1.28'],
  ['<1.30.0', '1.0'],
])('kubeVersion %s admits %s', (constraint, oldest) => expect(oldestAdmitted(constraint)).toBe(oldest));

test('a kubeVersion that promises an older release gets a warning, with the one to write', () => {
  expect(warningsFor('>=1.27.0-0', SIDECAR)).toMatchObject([
    { file: 'Chart.yaml', line: 3, message: expect.stringMatching(/admits 1\.27.*restartPolicy.*">=1\.29\.0-0"/) },
  ]);
  expect(warningsFor('>=1.29.0-0', SIDECAR)).toEqual([]);
  expect(warningsFor('>=1.19.0-0', pod())).toEqual([]);
});

test('a kubeVersion with no upper end gets a warning for what the newest release has lost', () => {
  const old = pod({ volumes: [{ name: 'a', gitRepo: { repository: 'a' } }] });
  expect(warningsFor('>=1.29.0-0', old)).toMatchObject([{ message: expect.stringContaining('gitRepo') }]);
  expect(warningsFor('>=1.29.0-0 <1.33.0-0', old)).toEqual([]);
});

test('each template has its oldest release, the most demanding first', () => {
  const text = rendered({ 'plain.yaml': pod(), 'log.yaml': SIDECAR, 'user.yaml': pod({ hostUsers: false }) });
  expect(fileRows(report(text, '1.34'))).toEqual([
    ['shop/templates/user.yaml', '1.33', 'hostUsers'],
    ['shop/templates/log.yaml', '1.29', 'initContainers.restartPolicy: Always'],
    ['shop/templates/plain.yaml', '1.25', ''],
  ]);
});

test('a cause that many objects share is told once', () => {
  const text = reportText(report(`---\n${stringify(SIDECAR)}`.repeat(40), '1.28'));
  expect(text.match(/error:/g)).toHaveLength(1);
  expect(text).toContain('Also in 39 more places');
});

test('metrics and manifests in one text are read as both, and every line keeps its number', () => {
  const metrics = readFileSync(fixturePath('metrics/kube-apiserver-1.32.3-custom.txt'), 'utf8');
  const text = metrics + stringify(SIDECAR);
  const parted = partMetrics([{ file: 'pasted', text }]);
  expect(parted.metrics?.text).toContain('kubernetes_feature_enabled');
  expect(report(parted.manifests[0]!.text, '1.32')).toMatchObject({
    notJudged: [],
    uses: [{ line: text.split('\n').findIndex((line) => line.includes('restartPolicy')) + 1 }],
  });
});
