import { expect, test } from 'vitest';
import { badgeSvg } from '@/lib/formats/badge';
import { laneSvg } from '@/lib/formats/lane-image';
import { onByDefaultSince } from '@/lib/lifecycle/availability';
import { isLegacySwitch } from '@/lib/lifecycle/feature';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { describeOnVersion } from '@/lib/text/on-platform';
import { briefStanding, describeStanding } from '@/lib/text/standing';
import { bundledCatalog, bundledGate } from '../support/catalog';
import { observed, smallCatalog } from '../support/gates';

const catalog = bundledCatalog();

test.each([
  [
    'SidecarContainers',
    'Works by default since 1.29, and always since 1.33. The gate is gone from 1.37: take it out of your configs.',
  ],
  [
    'InPlacePodVerticalScaling',
    'Works by default since 1.33, and always since 1.35. The gate is gone from 1.38 (provisional): take it out of your configs.',
  ],
  [
    'QOSReserved',
    'Works only when turned on, and once the kubelet has `qosReserved.memory`. The gate has been alpha since 1.11.',
  ],
  [
    'KMSv1',
    'A legacy switch: while on, it keeps encryption through KMS v1 providers. It is off by default since 1.29. No release is known in which that behaviour ends. The gate has been deprecated since 1.28.',
  ],
  [
    'AllowServiceLBStatusOnNonLB',
    'A legacy switch: while on, it kept load balancer addresses in the status of other types of Service. That ended in 1.32. The gate is gone from 1.35: take it out of your configs.',
  ],
  [
    'UserNamespacesStatelessPodsSupport',
    'Works by default since 1.33, under the name UserNamespacesSupport, and always since 1.36, given a runtime and kernel that support it. In 1.28 the gate was renamed to UserNamespacesSupport: change your configs in that upgrade.',
  ],
  [
    'GangScheduling',
    'Works only when turned on, as part of GenericWorkload, and once the API server serves `scheduling.k8s.io/v1beta1`. The gate is gone from 1.37: take it out of your configs in that upgrade.',
  ],
])('the headline of %s', (name, sentence) => expect(describeStanding(bundledGate(name), catalog)).toBe(sentence));

test('a gate put on an old feature does not date the feature', () => {
  expect(describeStanding(bundledGate('VolumeSubpath'), catalog)).toMatch(/^Works by default since 1\.3,/);
  expect(describeStanding(bundledGate('PodDisruptionBudget'), catalog)).toMatch(/^Works by default since 1\.5,/);
});

test('no headline leaves its release open, and no legacy switch is said to work', () => {
  const says = (gate) => `${describeStanding(gate, catalog)} ${briefStanding(gate, catalog)}`;
  expect(catalog.gates.filter((gate) => says(gate).includes('or earlier')).map(({ name }) => name)).toEqual([]);
  const legacy = catalog.gates.filter(isLegacySwitch);
  expect(legacy.length).toBeGreaterThan(15);
  expect(legacy.filter((gate) => /\bWorks\b/.test(says(gate))).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['KubeletTracing', 'but only with tracing.endpoint and tracing.samplingRatePerMillion'],
  ['KubeProxyIPVS', 'Legacy switch, on by default'],
  ['GitRepoVolumeDriver', 'Legacy switch, ended in 1.36'],
  ['DynamicKubeletConfig', 'Dropped in 1.24'],
])('the badge of %s', (name, words) => expect(badgeSvg(bundledGate(name), catalog)).toContain(words));

test('only an unbroken run that is on to the end counts as on by default', () => {
  const lives = {
    Flipped: ['beta on', 'beta off', 'beta on', 'ga on locked'],
    Gap: ['beta on', null, 'beta on', 'beta on'],
    Off: ['beta on', 'beta on', 'beta on', 'beta off'],
    Finished: ['alpha off', 'beta on', 'ga on locked', null],
    Abandoned: ['beta on', 'beta on', 'beta on', null],
  };
  const observations = [0, 1, 2, 3].map((at) =>
    observed(
      `1.${at + 1}.0`,
      Object.fromEntries(Object.entries(lives).flatMap(([name, life]) => (life[at] ? [[name, life[at]]] : []))),
    ),
  );
  const since = smallCatalog({ observations }).gates.map((gate) => [gate.name, onByDefaultSince(gate)]);
  expect(Object.fromEntries(since)).toEqual({
    Flipped: '1.3',
    Gap: '1.3',
    Off: null,
    Finished: '1.2',
    Abandoned: null,
  });
});

test('a merged feature works no earlier than its merge, whatever the wider gate did before', () => {
  const gate = bundledGate('DynamicProvisioningScheduling');
  expect(onByDefaultSince(gate)).toBeNull();
  expect(briefStanding(gate, catalog)).toBe(
    `Works by default since ${gate.removedIn} · gate merged in ${gate.removedIn}`,
  );
});

test('images lead with when it works, and state no provisional removal as fact', () => {
  const gate = bundledGate('InPlacePodVerticalScaling');
  for (const image of [badgeSvg(gate, catalog), laneSvg(gate, catalog.releases, catalog)])
    expect(image).toContain('Works by default since 1.33 · gate likely removed in 1.38 (provisional)');
  for (const removed of catalog.gates.filter(({ removedIn }) => removedIn === '1.38'))
    expect(briefStanding(removed, catalog)).toContain('(provisional)');
});

test.each([
  ['SidecarContainers', '1.27', 'On 1.27 the gate does not exist: it comes in 1.28.'],
  [
    'SidecarContainers',
    'v1.28.3-eks-1',
    'On 1.28.3 it works only when turned on: the gate is alpha and off by default.',
  ],
  ['SidecarContainers', '1.33', 'On 1.33 it always works: the gate is GA and locked on.'],
  [
    'APISelfSubjectReview',
    '1.27',
    'On 1.27 it works only once the API server serves `authentication.k8s.io/v1beta1`: the gate is beta and on by default.',
  ],
  [
    'DynamicKubeletConfig',
    '1.25',
    'On 1.25 the feature no longer works: it went in 1.24, and the gate does not bring it back.',
  ],
  ['PodHostIPs', '1.32', 'On 1.32 it always works: the gate is gone, and setting it is an error.'],
  [
    'PodHasNetworkCondition',
    '1.30',
    'On 1.30 it works by default: the gate that replaced it, PodReadyToStartContainersCondition, is beta.',
  ],
])('%s on %s', (name, version, sentence) => {
  expect(
    describeOnVersion(bundledGate(name), { target: resolveTarget(catalog.releases, version), on: null }, catalog),
  ).toBe(sentence);
});
