import { describe, expect, test } from 'vitest';
import { compare } from '@/lib/lifecycle/comparison';
import { digestOf } from '@/lib/lifecycle/digest';
import { featureAt, isLegacySwitch, unmetNeeds, type Overrides } from '@/lib/lifecycle/feature';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { addMinors } from '@/lib/lifecycle/version';
import { bundledCatalog, bundledGate } from '../support/catalog';

const catalog = bundledCatalog();
const { gates, releases } = catalog;
const target = (version: string) => resolveTarget(releases, version)!;

/** The outcome, then each need that is not met. */
function statusOf(name: string, version: string, overrides?: Overrides): string[] {
  const status = featureAt(bundledGate(name), target(version), gates, overrides);
  return [status.outcome, ...unmetNeeds(status).map((need) => need.name)];
}

test.each([
  ['NodeSwap', '1.34', ['needs-more', 'failSwapOn', 'memorySwap.swapBehavior']],
  ['KubeletTracing', '1.34', ['needs-more', 'tracing.endpoint', 'tracing.samplingRatePerMillion']],
  ['SeccompDefault', '1.34', ['needs-more', 'seccompDefault']],
  ['CPUManager', '1.34', ['needs-more', 'cpuManagerPolicy', 'kubeReserved.cpu']],
  ['SeccompDefault', '1.23', ['opt-in', 'seccompDefault']],
])('%s on %s needs config too', (name, version, status) => expect(statusOf(name, version)).toEqual(status));

test('a feature does not work until its API version is served', () => {
  const apiVersions = ['authentication.k8s.io/v1beta1'];
  expect(statusOf('APISelfSubjectReview', '1.27')).toEqual(['needs-more', ...apiVersions]);
  expect(statusOf('APISelfSubjectReview', '1.27', { apiVersions })).toEqual(['works']);
  expect(statusOf('APISelfSubjectReview', '1.28')).toEqual(['works']);
});

test('a feature does not work until the gates that it needs are on', () => {
  const name = 'DRAResourceClaimDeviceStatus';
  const apiVersions = ['resource.k8s.io/v1beta1', 'resource.k8s.io/v1beta2'];
  expect(statusOf(name, '1.33', { apiVersions })).toEqual(['needs-more', 'DynamicResourceAllocation']);
  expect(statusOf(name, '1.33', { apiVersions, gates: { DynamicResourceAllocation: true } })).toEqual(['works']);
  expect(statusOf(name, '1.34')).toEqual(['works']);
});

test('what only the cluster can have qualifies an answer, and does not decide it', () => {
  expect(featureAt(bundledGate('ServiceAccountNodeAudienceRestriction'), target('1.33'), gates)).toMatchObject({
    outcome: 'works',
    needs: [{ name: 'the NodeRestriction admission plugin', met: null }],
  });
});

test('a feature can go before its gate, and come after it', () => {
  expect(statusOf('DynamicKubeletConfig', '1.25', { gates: { DynamicKubeletConfig: true } })).toEqual(['gone']);
  expect(statusOf('MutatingAdmissionPolicy', '1.31', { gates: { MutatingAdmissionPolicy: true } })).toEqual([
    'not-yet',
  ]);
});

test('a feature that is older than its gate works from its own release', () => {
  expect(['1.4', '1.5', '1.16'].flatMap((version) => statusOf('PodDisruptionBudget', version))).toEqual([
    'not-yet',
    'works',
    'works',
  ]);
});

describe('a legacy switch', () => {
  const legacy = gates.filter((gate) => isLegacySwitch(gate) && gate.startKnown);
  const arrivalOf = ({ cells }: (typeof gates)[number]) => cells[0]!.release;

  test('stands for the old behaviour, from before its gate until that ends', () => {
    expect(['1.32', '1.33', '1.36'].flatMap((version) => statusOf('GitRepoVolumeDriver', version))).toEqual([
      'works',
      'opt-in',
      'off',
    ]);
    expect(legacy.map(({ name }) => name)).toEqual(expect.arrayContaining(['KubeProxyIPVS', 'AllowDNSOnlyNodeCSR']));
  });

  test('is offered as new by no comparison', () => {
    const actions = legacy.map((gate) => {
      const [from, to] = [target(addMinors(arrivalOf(gate), -1)), target(arrivalOf(gate))];
      return compare([gate], releases, from, to).differences[0]!.action;
    });
    expect(actions.filter((action) => action !== 'legacy' && action !== 'locked')).toEqual([]);
  });

  test('is going away in the digest of its first release', () => {
    const sections = legacy.map((gate) => digestOf({ ...catalog, gates: [gate] }, arrivalOf(gate), []).sections[0]!.id);
    expect(new Set(sections)).toEqual(new Set(['going-away']));
  });
});
