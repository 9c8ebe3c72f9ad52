import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reportJson } from '@/lib/check/report/json';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { messageOf } from '@/lib/check/report/summary';
import { reportText } from '@/lib/cli/check-text';
import { compare } from '@/lib/lifecycle/comparison';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { cellAt } from '@/lib/lifecycle/state';
import { minorRange } from '@/lib/lifecycle/version';
import { bundledCatalog } from '../support/catalog';
import { check } from './support';

const first = (text, from, to) => check(text, to, { from }).findings[0];

describe('advice', () => {
  const resize = 'InPlacePodVerticalScaling';
  it.each([
    [
      `${resize}=true`,
      '1.31',
      '1.36',
      /^Keep it for now: 1.31 has it off by default. Delete it once every node runs 1.33.$/,
    ],
    [`${resize}=true`, null, '1.36', /^Delete it once every node runs 1.33 or later, not sooner/],
    [`${resize}=true`, '1.33', '1.36', /^Delete it: .* If a node lags on 1.32 or older, keep it there/],
    [`kube-scheduler --feature-gates=${resize}=true`, '1.33', '1.36', /^Delete it: it is on without the setting.$/],
    [`${resize}=false`, '1.33', '1.36', /Decide .* from 1.35 the behaviour is always on.*CPU and memory/],
    ['PodHostIPs=true', '1.28', '1.33', /once every node runs 1.29, and before any runs 1.32/],
    [
      'WorkloadAwarePreemption=false,GenericWorkload=true',
      '1.36',
      '1.37',
      /^(?!.*Rename).*wider gate GenericWorkload, which is on/,
    ],
    [
      'kubeadm init --feature-gates=PublicKeysECDSA=true',
      null,
      '1.37',
      /^Replace it with ClusterConfiguration.encryptionAlgorithm/,
    ],
    ['UserNamespacesStatelessPodsSupport=true', '1.28', '1.30', /^Rename it to UserNamespacesSupport.$/],
    ['UserNamespacesStatelessPodsSupport=true', '1.27', '1.30', /^Keep it for now.*1.27 refuses the new name/],
    ['csiMigrationRBD=true', '1.33', '1.34', /^Delete it: the feature is gone/],
    ['csiMigrationRBD=true', null, '1.34', /^Delete it .* In 1.24–1.30 its name is CSIMigrationRBD.$/],
    ['ImageVolume=true', '1.29', '1.32', /^Take it out: 1.29 refuses it. Put it in with the move to 1.31/],
    ['kubelet --feature-gates=PodHostIPs=$ON', '1.30', '1.33', /^In the same step as the move to 1.32: delete it/],
    ['KMSv1=true', '1.31', '1.34', /^Keep it while you need it/],
  ])('for %s from %s to %s', (text, from, to, advice) => expect(first(text, from, to).fix).toMatch(advice));

  it('follows a successor to its end', () => {
    expect(first('csiMigrationRBD=true', null, '1.34').statement).toContain('CSIMigrationRBD was removed too, in 1.31');
  });

  it('calls only a provisional fact provisional', () => {
    const messages = ['PodHostIPs=true', 'MemoryQoS=yes', 'MemoryQoS=true'].map((text) =>
      messageOf(first(text, null, '1.38')),
    );
    expect(messages.map((message) => message.includes('provisional'))).toEqual([false, false, true]);
  });

  it('warns of a setting that only a release on the way refuses', () => {
    expect(first('ClusterTrustBundleProjection=true', '1.34', '1.37')).toMatchObject({
      verdict: 'dependency',
      severity: 'warning',
      goneBy: '1.35',
    });
  });
});

describe('the plan', () => {
  const report = check('MemoryQoS=true,PodHostIPs=true,SidecarContainers=false', '1.33', { from: '1.28.3' });

  it('has a hop for each minor, with its tasks, flips and notes', () => {
    const tasks = (list) => list.map(({ action, gate }) => `${action} ${gate}`).join();
    expect(
      report.plan.map(({ to, before, after, oldestKubelet }) => [to, tasks(before), tasks(after), oldestKubelet]),
    ).toEqual([
      ['1.29', '', 'delete PodHostIPs', '1.26'],
      ['1.30', '', '', '1.27'],
      ['1.31', '', '', '1.28'],
      ['1.32', 'delete PodHostIPs', '', '1.29'],
      ['1.33', 'decide SidecarContainers', '', '1.30'],
    ]);
    expect(report.plan.flatMap(({ defaultChanges }) => defaultChanges)).toEqual(report.defaultChanges);
    expect(report.plan[3].notes.map(({ gist }) => gist).join()).toContain('pod_status_manager_state');
    expect(check('PodHostIPs=true').plan).toEqual([]);
  });

  it.each([
    ['text', reportText],
    ['Markdown', reportMarkdown],
    ['JSON', (...given) => JSON.stringify(reportJson(...given))],
  ])('follows the errors in %s', (_, write) => {
    const output = write(report, '', true);
    const places = ['PodHostIPs', 'MemoryQoS', 'pod_status_manager_state'].map((words) => output.indexOf(words));
    expect(places[0]).toBeGreaterThanOrEqual(0);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });

  it('keeps the flags beside a setting out of Markdown', () => {
    const text =
      'kubelet: {extraArgs: {feature-gates: "MemoryQoS=true --token=secret,password=secret,A --key secret=1"}}';
    const markdown = reportMarkdown(check(text, '1.34', { from: '1.33' }), '');
    expect(markdown).toMatch(/error.*MemoryQoS=true/);
    expect(markdown).not.toMatch(/secret|--token/);
  });

  it('gets nothing refused and changes no running component, when it is followed', () => {
    const { gates, releases } = bundledCatalog();
    const minors = minorRange('1.20', releases.at(-1).version);
    const ours = gates.filter(
      ({ scope, possibleBackports }) => scope === 'kubernetes' && possibleBackports.length === 0,
    );
    const flag = (config) =>
      `kube-apiserver --feature-gates=${Object.entries(config)
        .map((pair) => pair.join('='))
        .join()}`;
    const errors = (config, minor) =>
      check(flag(config), minor).findings.filter(({ severity }) => severity === 'error');
    const effective = (config, minor) =>
      ours.map((gate) => {
        const cell = cellAt(gate, minor);
        return (
          cell && (config[gate.name] ?? { alpha: config.AllAlpha, beta: config.AllBeta }[cell.stage] ?? cell.default)
        );
      });
    const edited = (config, tasks) =>
      Object.fromEntries(
        Object.entries(Object.assign({}, config, ...tasks.map(({ edits }) => edits))).filter(([, on]) => on !== null),
      );

    const cases = fc.constantFrom(...minors.slice(0, -1)).chain((from) => {
      const present = ours.filter((gate) => cellAt(gate, from));
      const entangled = present.filter(
        ({ name, fate, cells }) =>
          fate?.successor ||
          cells.some(({ requires }) => requires.length > 0) ||
          ours.some((other) => other.cells.at(-1).requires.includes(name)),
      );
      const names = [present, entangled, [{ name: 'AllAlpha' }, { name: 'AllBeta' }]].map((some) =>
        fc.constantFrom(...some.map(({ name }) => name)),
      );
      return fc.record({
        from: fc.constant(from),
        to: fc.constantFrom(...minors.filter((minor) => minor !== from).slice(-10)),
        config: fc.dictionary(fc.oneof(...names), fc.boolean(), { minKeys: 1, maxKeys: 5 }),
      });
    });
    fc.assert(
      fc.property(cases, ({ from, to, config }) => {
        fc.pre(errors(config, from).length === 0);
        let current = config;
        const editRunning = (tasks, minor) => {
          const next = edited(current, tasks);
          expect(effective(next, minor)).toEqual(effective(current, minor));
          expect(errors((current = next), minor)).toEqual([]);
        };
        for (const hop of check(flag(config), to, { from }).plan) {
          editRunning(
            hop.before.filter(({ withMove }) => !withMove),
            hop.from,
          );
          current = edited(
            current,
            hop.before.filter(({ withMove }) => withMove),
          );
          editRunning(hop.after, hop.to);
        }
      }),
      { seed: 14, numRuns: 30 },
    );
  });
});

describe('default changes', () => {
  const flips = (text, from, to, gate) =>
    check(text, to, { from })
      .defaultChanges.filter((flip) => flip.gate === gate)
      .map((flip) => `${flip.release} ${flip.default}`);

  it.each([
    ['MemoryQoS=true', ['1.33 true']],
    ['AllAlpha=true', []],
    ['AllBeta=false', ['1.35 true']],
    ['kube-apiserver --emulated-version=1.32 --feature-gates=MemoryQoS=true', ['1.36 true']],
  ])('beside %s', (text, expected) =>
    expect(flips(text, '1.32', '1.36', 'InPlacePodVerticalScaling')).toEqual(expected),
  );

  it('include a gate that AllAlpha stops turning on', () => {
    expect(flips('AllAlpha=true', '1.32', '1.33', 'ImageVolume')).toEqual(['1.33 false']);
  });

  it('are dated as compare dates them, which offers no gate that arrives locked off', () => {
    const { gates, releases } = bundledCatalog();
    const differences = (from, to) =>
      compare(gates, releases, resolveTarget(releases, from), resolveTarget(releases, to)).differences;
    const { steps } = differences('1.33', '1.32').find(({ gate }) => gate.name === 'InPlacePodVerticalScaling');
    expect(flips('', '1.33', '1.32', 'InPlacePodVerticalScaling')).toEqual([`${steps[0].release} false`]);
    expect(differences('1.32', '1.36').find(({ gate }) => gate.name === 'GitRepoVolumeDriver').action).toBe('locked');
  });
});
