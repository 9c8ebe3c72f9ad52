import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { outlineOf } from '@/lib/check/report/outline';
import { summaryOf } from '@/lib/check/report/summary';
import { reportText } from '@/lib/cli/check-text';
import { cellAt } from '@/lib/lifecycle/state';
import { minorRange } from '@/lib/lifecycle/version';
import { bundledCatalog } from '../support/catalog';
import { check, fixture, rules } from './support';

const LOCAL = 'http://127.0.0.1:3000';
const textOf = (report, verbose) => stripVTControlCharacters(reportText(report, LOCAL, verbose));

describe('the short report', () => {
  it.each(['MemoryQoS=true', 'NodeSwap=true', 'GracefulNodeShutdown=true'])(
    'fits a screen for %s over nine minors',
    (gate) => {
      const report = check(`kubelet --feature-gates=${gate}`, '1.35', { from: '1.26' });
      const lines = textOf(report).trimEnd().split('\n');
      expect(lines.length).toBeLessThanOrEqual(40);
      expect(lines[0]).toMatch(/^Nothing here stops 1\.35: .*1 gate/);
      expect(lines.join()).toContain('cgroup v1');
      expect(lines.join()).not.toContain('PodEligibleToPreemptOthers');
      expect(textOf(report, true)).toContain('PodEligibleToPreemptOthers');
    },
  );

  it('gives a cause once, with its places', () => {
    const inputs = Array.from({ length: 50 }, (_, at) => ({
      file: `${at}.sh`,
      text: 'kubelet --feature-gates=PodHostIPs=true',
    }));
    const report = runCheck(inputs, { to: '1.34' }, rules());
    expect(textOf(report).match(/was removed/g)).toHaveLength(1);
    expect(textOf(report)).toContain('Also at 1.sh:1, 2.sh:1, 3.sh:1, 4.sh:1, 5.sh:1 and 44 more');
    expect(textOf(report, true)).toContain('49.sh:1');
  });

  it('says in its verdict what was not understood, or is in doubt', () => {
    expect(
      summaryOf(check('args = ["kubelet", "--feature-gates=MemoryQoS=true"]', '1.34', { file: 'a.py' })),
    ).toContain('1 file was not wholly understood');
    const guarded = 'kind: KubeletConfiguration\nfeatureGates:\n{% if old %}\n  PodHostIPs: true\n{% endif %}';
    expect(summaryOf(check(guarded))).toMatch(/^1 finding may stop/);
  });

  it('names the gates that metrics cannot show to be set', () => {
    const report = check(fixture('metrics/kube-apiserver-1.30.3-default.txt'), '1.33');
    expect(report.unseen).toEqual(expect.arrayContaining(['PodHostIPs', 'KMSv2']));
    expect(report.unseen).not.toContain('MemoryQoS');
    expect(summaryOf(report)).toMatch(/cannot show a gate that is set to its default.*PodHostIPs/);
  });
});

describe('the plan', () => {
  it('makes a task of a note on one of the settings, and only then', () => {
    const noteTasks = (gate) =>
      check(`kubelet --feature-gates=${gate}`, '1.33', { from: '1.31' }).plan.flatMap(({ to, before }) =>
        before.filter(({ action }) => action === 'note').map(({ message }) => `${to} ${message}`),
      );
    expect(noteTasks('InPlacePodVerticalScaling=true')).toEqual([expect.stringMatching(/^1\.32 .*#126620/)]);
    expect(noteTasks('MemoryQoS=true')).toEqual([]);
  });

  it('counts the gates that are born on', () => {
    const born = bundledCatalog().gates.filter(
      (gate) =>
        gate.scope === 'kubernetes' &&
        !cellAt(gate, '1.30') &&
        minorRange('1.31', '1.36').includes(gate.cells[0].release) &&
        gate.cells[0].default,
    );
    const added = check('', '1.36', { from: '1.30' }).defaultChanges.filter((change) => change.added);
    expect(born.length).toBeGreaterThan(40);
    expect(added.map(({ gate }) => gate)).toEqual(expect.arrayContaining(born.map(({ name }) => name)));
  });
});

describe('Markdown', () => {
  const report = () =>
    check('kubelet --pod-infra-container-image=x --feature-gates=PodHostIPs=true', '1.35', { from: '1.34' });

  it('links upstream, or not at all, without a public origin', () => {
    const hosts = (origin) => new Set(reportMarkdown(report(), origin, true).match(/(?<=\]\(https?:\/\/)[^/]+/g));
    for (const origin of [LOCAL, 'http://localhost:8080/base', 'http://[::1]:3000'])
      expect(hosts(origin)).toEqual(new Set(['github.com']));
    expect(hosts('https://gates.example.org')).toContain('gates.example.org');
  });
});

it('gives one line to a gap that many files share, and all of them when verbose', () => {
  const inputs = ['a', 'b', 'c', 'd'].map((name) => ({ file: `${name}.sh`, text: 'kubelet --feature-gates=$GATES' }));
  const report = runCheck(inputs, { to: '1.34' }, rules());
  expect(outlineOf(report, false).gaps).toMatchObject([
    { file: 'a.sh', message: expect.stringMatching(/So too in b\.sh and 2 more files\.$/) },
  ]);
  expect(outlineOf(report, true).gaps).toHaveLength(4);
});
