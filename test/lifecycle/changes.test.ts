import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { requireComparison, requireReport } from '@/lib/queries/requests';
import { changeKinds, flattenSteps, gradedSteps } from '@/lib/lifecycle/changes';
import { describeReport } from '@/lib/text/release';
import { bundledGate } from '../support/catalog';
import { bundledIndex, state } from '../support/gates';

test.each([
  ['alpha off', 'beta on', ['default-on', 'promoted']],
  ['beta on', 'alpha off', ['default-off', 'demoted']],
  ['beta on', 'ga on locked', ['locked', 'promoted']],
  ['ga on locked', 'ga on', ['unlocked']],
  ['beta on', 'deprecated off', ['default-off', 'deprecated']],
  ['alpha off', 'deprecated', ['deprecated']],
  ['beta on', 'beta on', []],
])('%s to %s is %j', (before, after, kinds) => expect(changeKinds(state(before), state(after))).toEqual(kinds));

test('a lock first seen where the observations begin is not called new', () => {
  expect(changeKinds({ ...state('ga on'), locked: null }, state('ga on locked'))).toEqual([]);
});

test('a removal is as unsure as the release that lacks the gate', () => {
  const lastStep = (name) => gradedSteps(bundledGate(name), bundledIndex().releases).at(-1);
  expect(lastStep('NodeSwap')).toMatchObject({ release: '1.38', kinds: ['removed'], basis: 'provisional' });
  expect(lastStep('kubeadm-UnversionedKubeletConfigMap')).toMatchObject({ release: '1.26', basis: 'docs' });
});

describe('a release', () => {
  const kindsOf = (report, gate) => report.steps.find((step) => step.gate === gate)?.kinds;

  test('1.32 removes three gates of the articles, and locks one without removing it', () => {
    const report = requireReport(bundledIndex(), '1.32', []);
    for (const gate of ['HPAContainerMetrics', 'NodeOutOfServiceVolumeDetach', 'PodHostIPs'])
      expect(kindsOf(report, gate)).toEqual(['removed']);
    expect(kindsOf(report, 'AllowServiceLBStatusOnNonLB')).toEqual(['locked']);
    expect([report.steps[0].kinds[0], report.steps.at(-1).kinds[0]]).toEqual(['removed', 'added']);
    expect(describeReport(requireReport(bundledIndex(), '1.32', ['apps']))).toBe(
      '1.32 locks 3 gates, flips the default of 1 and promotes 4.',
    );
  });

  test('a full version has neither the gates nor the changes of its later patches', () => {
    expect(kindsOf(requireReport(bundledIndex(), '1.30', []), 'StrictCostEnforcementForVAP')).toEqual(['added']);
    const first = requireReport(bundledIndex(), '1.30.0', []);
    expect(kindsOf(first, 'StrictCostEnforcementForVAP')).toBeUndefined();
    expect(first.present.map(({ gate }) => gate.name)).not.toContain('StrictCostEnforcementForVAP');
  });
});

describe('a comparison', () => {
  const differences = (range) => requireComparison(bundledIndex(), range, []).differences;
  const of = (range, name) => differences(range).find(({ gate }) => gate.name === name);

  test('sees a default turn off between two patches', () => {
    expect(flattenSteps(of('1.27.1...1.27.2', 'NewVolumeManagerReconstruction').steps)).toEqual([
      { gate: 'NewVolumeManagerReconstruction', release: '1.27.2', kind: 'default-off' },
    ]);
  });

  test('shows a gate that came and went, and one that changed back', () => {
    expect(of('1.30...1.33', 'DRAControlPlaneController')).toMatchObject({
      before: null,
      after: null,
      action: 'transient',
    });
    expect(of('1.27.1...1.28', 'NewVolumeManagerReconstruction')).toMatchObject({
      action: 'moved',
      steps: { length: 2 },
    });
  });

  test('reads a downgrade as one', () => {
    expect(of('1.33...1.30', 'PodLevelResources')).toMatchObject({ action: 'delete' });
    expect(of('1.33...1.30', 'PodHostIPs')).toMatchObject({ action: 'new-on' });
    expect(of('1.33...1.32', 'InPlacePodVerticalScaling').steps[0].kinds).toEqual(['default-off', 'demoted']);
  });

  test('does not say that a kubectl variable stops a component', () => {
    expect(of('1.31...1.32', 'KUBECTL_DEBUG_CUSTOM_PROFILE').action).toBe('ignored');
  });

  test('has steps that lead from before to after, and the same gates in both directions', () => {
    const version = fc.constantFrom(
      ...bundledIndex().releases.flatMap((release) => [release, ...release.observed].map((one) => one.version)),
    );
    fc.assert(
      fc.property(version, version, (a, b) => {
        const there = differences(`${a}...${b}`);
        const names = (list) => list.map(({ gate }) => gate.name).sort();
        expect(names(differences(`${b}...${a}`))).toEqual(names(there));
        for (const { before, after, steps } of there) {
          expect([steps[0].before?.stage, steps.at(-1).after?.stage]).toEqual([before?.stage, after?.stage]);
        }
      }),
      { seed: 2, numRuns: 25 },
    );
  });
});
