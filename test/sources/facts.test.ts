import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { GATE_PAGES_FOLDER, parseGatePage, readGatePages } from '@/lib/sources/gate-pages';
import { parseKep } from '@/lib/sources/keps';
import { parseKubeadmPage } from '@/lib/sources/kubeadm-page';
import { parseReleaseSchedule } from '@/lib/sources/release-schedule';
import { tempFolder } from '../support/cli';

const PAGE = `---
title: Widgets
stages:
  - stage: alpha
    fromVersion: 1.20
    toVersion: "1.29"
  - stage: stable
    defaultValue: true
    locked: true
    fromVersion: 1.30
---
Lets a {{< glossary_tooltip text="Pod" term_id="pod" >}} have
[widgets](/docs/widgets/).
`;

test.each([PAGE, PAGE.replaceAll('\n', '\r\n'), PAGE.replaceAll('---', '--- ')])(
  'reads a gate page, where 1.30 is not 1.3 (%#)',
  (text) => {
    expect(parseGatePage(text)).toMatchObject({
      stages: [
        { stage: 'alpha', default: null, locked: null, from: '1.20', to: '1.29' },
        { stage: 'ga', default: true, locked: true, from: '1.30', to: null },
      ],
      description: 'Lets a Pod have widgets.',
    });
  },
);

test('names each malformed page and reads the rest', () => {
  const website = path.join(tempFolder(), 'website');
  const files = {
    'Good.md': `\ufeff${PAGE}`,
    'Stage.md': PAGE.replace('alpha', 'gamma'),
    'Yaml.md': '---\n: [\n---\n',
    'Zip.md': Buffer.from([0xff, 0xfe, 0]),
  };
  mkdirSync(path.join(website, GATE_PAGES_FOLDER), { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(path.join(website, GATE_PAGES_FOLDER, name), content);
  const { records, problems } = readGatePages(website);
  expect(records.map(({ name }) => name)).toEqual(['Widgets']);
  expect(problems.map(({ file }) => path.basename(file))).toEqual(['Stage.md', 'Yaml.md', 'Zip.md']);
  expect(problems[0].reason).toMatch(/^stages\.0\.stage/);
});

test('reads a loosely written KEP', () => {
  const text = `title: KEP Template
kep-number: NNNN
owning-sig: sig-apps
participating-sigs: [sig-node, sig-apps, wg-batch]
creation-date: 2024-19-01
milestone: {alpha: v1.30, beta: TBD, stable: 1.40}
feature-gates:
  - name: Widgets
    components: [API Server, Kubelet, cloud-controller-manager, n/a]
  - name: n/a
  - Gadgets
`;
  expect(parseKep(text, 'keps/sig-apps/77-more-widgets/kep.yaml')).toMatchObject({
    number: 77,
    title: 'more widgets',
    participatingSigs: ['node'],
    milestones: [
      { stage: 'alpha', release: '1.30' },
      { stage: 'ga', release: '1.40' },
    ],
    gates: [
      { name: 'Widgets', components: ['kube-apiserver', 'cloud-controller-manager', 'kubelet'] },
      { name: 'Gadgets', components: [] },
    ],
  });
});

test('reads kubeadm’s tables by their headings', () => {
  const text =
    'Feature | Alpha | GA | Removed\n:--|:--|:--|:--\n`Widgets` | 1.20 | - | 1.30\n\n`Widgets`\n: Makes\n  widgets.\n\nMore.';
  expect(parseKubeadmPage(text)).toEqual([
    {
      name: 'Widgets',
      default: null,
      stages: [{ stage: 'alpha', from: '1.20' }],
      removedIn: '1.30',
      description: 'Makes widgets.',
    },
  ]);
  expect(() => parseKubeadmPage('No tables.')).toThrow('no table');
});

test('reads release dates', () => {
  expect(parseReleaseSchedule('branches:\n- release: 1.30\n  endOfLifeDate: 2030-01-02\n')).toEqual([
    { version: '1.30', date: null, endOfLife: '2030-01-02', finalPatch: null },
  ]);
});
