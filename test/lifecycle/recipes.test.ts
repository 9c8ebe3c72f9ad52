import { expect, test } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { runCheck } from '@/lib/check/check';
import { rulesOf } from '@/lib/rules/facts';
import { readBundle } from '@/lib/catalog/bundle';
import { switchOf } from '@/lib/lifecycle/recipes/gate-switch';
import { recipesOf } from '@/lib/lifecycle/recipes/recipes';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { compareVersions } from '@/lib/lifecycle/version';
import { describeSwitch } from '@/lib/text/recipes';
import { bundledCatalog } from '../support/catalog';
import { observed, smallCatalog, state } from '../support/gates';

const catalog = bundledCatalog();
const rules = rulesOf(catalog);
const switchIn = (name, version, { gates, releases } = catalog) =>
  switchOf(
    gates.find((gate) => gate.name === name),
    resolveTarget(releases, version),
    gates,
  );
const recipes = (name, version) => recipesOf(switchIn(name, version));
const textOf = (form, name, version) => recipes(name, version).find((recipe) => recipe.form === form)?.text;
const findings = (text, to) => runCheck([{ file: 'recipe', text }], { to }, rules).findings;

test('a gate is set only on the components that read it', () => {
  expect(recipes('MinimizeIPTablesRestore', '1.26').map(({ title }) => title)).toEqual([
    'kube-proxy flags, where it has no --config',
    'KubeProxyConfiguration',
    'kubeadm',
    'kind, with a node image of 1.26',
  ]);
});

test('a recipe holds the settings that the feature needs, and is given only where they fit', () => {
  expect(recipes('NFTablesProxyMode', '1.30').map(({ title }) => title)).toEqual(['KubeProxyConfiguration', 'kubeadm']);
  const documents = parseAllDocuments(textOf('kubeadm', 'NFTablesProxyMode', '1.30')).map((one) => one.toJS());
  expect(documents).toEqual([
    { apiVersion: 'kubeadm.k8s.io/v1beta3', kind: 'ClusterConfiguration' },
    {
      apiVersion: 'kubeproxy.config.k8s.io/v1alpha1',
      kind: 'KubeProxyConfiguration',
      featureGates: { NFTablesProxyMode: true },
      mode: 'nftables',
    },
  ]);
});

test.each([
  ['1.14', 'v1beta1', { 'feature-gates': 'APIResponseCompression=true' }],
  ['1.21', 'v1beta2', { 'feature-gates': 'APIResponseCompression=false' }],
  ['1.30', 'v1beta3', { 'feature-gates': 'APIResponseCompression=false' }],
  ['1.31', 'v1beta4', [{ name: 'feature-gates', value: 'APIResponseCompression=false' }]],
])('kubeadm %s takes %s', (release, version, extraArgs) =>
  expect(parse(textOf('kubeadm', 'APIResponseCompression', release))).toEqual({
    apiVersion: `kubeadm.k8s.io/${version}`,
    kind: 'ClusterConfiguration',
    apiServer: { extraArgs },
  }),
);

test.each([
  [
    'CoordinatedLeaderElection',
    '1.31',
    '--feature-gates=CoordinatedLeaderElection=true --runtime-config=coordination.k8s.io/v1alpha1=true',
  ],
  [
    'CoordinatedLeaderElection',
    '1.34',
    '--feature-gates=CoordinatedLeaderElection=true --runtime-config=coordination.k8s.io/v1beta1=true',
  ],
  [
    'DRAAdminAccess',
    '1.32',
    '--feature-gates=DRAAdminAccess=true,DynamicResourceAllocation=true --runtime-config=resource.k8s.io/v1beta1=true',
  ],
  ['AuthorizeNodeWithSelectors', '1.31', '--feature-gates=AuthorizeNodeWithSelectors=true,AuthorizeWithSelectors=true'],
  ['AuthorizeWithSelectors', '1.32', '--feature-gates=AuthorizeWithSelectors=false,AuthorizeNodeWithSelectors=false'],
  ['kubeadm-EtcdLearnerMode', '1.27', 'kubeadm init --feature-gates=EtcdLearnerMode=true'],
])('the flags for %s in %s', (name, release, flags) => expect(textOf('flags', name, release)).toBe(flags));

test('kind gets the API version as a string, and no gate that one of its components refuses', () => {
  expect(parse(textOf('kind', 'CoordinatedLeaderElection', '1.34')).runtimeConfig).toEqual({
    'coordination.k8s.io/v1beta1': 'true',
  });
  expect(recipes('ContextualLogging', '1.25').flatMap(({ components }) => components)).not.toContain('kube-proxy');
});

test('a recipe is for the name that the gate had then', () => {
  expect(textOf('flags', 'PodReadyToStartContainersCondition', '1.26')).toBe(
    '--feature-gates=PodHasNetworkCondition=true',
  );
});

test('a gate that is on already gets only what its feature still lacks', () => {
  expect(textOf('flags', 'APISelfSubjectReview', '1.27')).toBe('--runtime-config=authentication.k8s.io/v1beta1=true');
  expect(parse(textOf('config', 'NodeSwap', '1.34'))).toEqual({
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    failSwapOn: false,
    memorySwap: { swapBehavior: 'LimitedSwap' },
  });
});

test('a feature that went before its gate has no recipe', () => {
  expect(switchIn('DynamicKubeletConfig', '1.23')).toMatchObject({ value: true });
  expect(switchIn('DynamicKubeletConfig', '1.25')).toBeNull();
});

test('a gate that is locked, or not there, has no recipe', () => {
  expect(['1.27', '1.33', '1.37'].map((release) => switchIn('SidecarContainers', release))).toEqual([null, null, null]);
});

test('gates move together through every requirement, and on every component where the readers are not known', () => {
  const needing = (text, ...requires) => ({ ...state(text), requires });
  const gates = {
    Top: needing('alpha off', 'Middle', 'Base'),
    Middle: needing('alpha off', 'Low'),
    Low: 'beta off',
    Base: 'beta on',
    User: needing('beta on', 'Base'),
    Pinned: 'beta on',
    Pin: needing('ga on locked', 'Pinned'),
  };
  const small = smallCatalog({ observations: [observed('1.35.0', gates)] });
  expect(describeSwitch(switchIn('Top', '1.35', small))).toBe(
    'To turn it on in 1.35, set Top, Low and Middle to true on every component. It is not known which components read it; those that do not will ignore it.',
  );
  expect(switchIn('Top', '1.35', small).components).toHaveLength(5);
  expect(switchIn('Base', '1.35', small)).toMatchObject({ value: false, gates: ['Base', 'User'] });
  expect(switchIn('Pinned', '1.35', small)).toBeNull();
});

test('every gate that can be set from 1.25 has its components, and every row names real gates', () => {
  const settable = catalog.gates.filter(({ cells }) =>
    cells.some((cell) => !cell.locked && compareVersions(cell.release, '1.25') >= 0),
  );
  // No source on this one was at hand, so its recipe sets every component and says why.
  expect(settable.filter(({ componentsReason }) => !componentsReason).map(({ name }) => name)).toEqual([
    'PodLevelResourcesFixInitContainerLimits',
  ]);
  const { components, prerequisites } = readBundle().authored;
  const named = [
    ...components.map(({ gate }) => gate),
    ...prerequisites.flatMap(({ gate, gates }) => [gate, ...gates]),
  ];
  expect(named.filter((name) => !catalog.gates.some((gate) => gate.name === name))).toEqual([]);
});

test.each(['1.25', '1.33', '1.37'])('the check finds no fault in a kubeadm recipe of %s', (release) => {
  const changes = catalog.gates.flatMap(({ name }) => switchIn(name, release) ?? []);
  const texts = changes
    .flatMap((change) => recipesOf(change))
    .filter(({ form }) => form === 'kubeadm')
    .map(({ text }) => text);
  const inputs = texts.map((text, number) => ({ file: `${number}.yaml`, text }));
  const { findings, options } = runCheck(inputs, { to: release }, rules);
  // Where the gate is on already, a recipe holds only the feature's settings.
  const withGates = inputs.filter(({ text }) => /feature-gates|featureGates/.test(text)).map(({ file }) => file);
  expect(withGates.length).toBeGreaterThan(100);
  expect([...new Set(findings.map(({ file }) => file))]).toEqual(withGates);
  expect(
    [...findings, ...options].filter(({ severity, verdict }) => severity === 'error' || verdict === 'dependency'),
  ).toEqual([]);
});

test.each([
  ['', 'dependency'],
  ['--runtime-config=coordination.k8s.io/v1alpha2=true', 'dependency'],
  ['--runtime-config=api/alpha=true', 'dependency'],
  ['--runtime-config=api/all=true,coordination.k8s.io/v1beta1=false', 'dependency'],
  ['--runtime-config=coordination.k8s.io/v1beta1=true', 'ok'],
  ['--runtime-config coordination.k8s.io/v1beta1', 'ok'],
  ['--runtime-config=coordination.k8s.io/v1beta1/leasecandidates=true', 'ok'],
  ['--runtime-config=api/all=false --runtime-config=api/beta=true', 'ok'],
  ['--runtime-config=$APIS', 'ok'],
])('an API server with a gate that needs an API group, and %j, is %s', (flag, verdict) => {
  const [finding] = findings(`kube-apiserver --feature-gates=CoordinatedLeaderElection=true ${flag}`, '1.34');
  expect(finding).toMatchObject({ verdict, severity: verdict === 'ok' ? 'info' : 'warning' });
  expect(finding.statement.includes('coordination.k8s.io/v1beta1')).toBe(verdict !== 'ok');
});

test.each([
  'kube-scheduler --feature-gates=CoordinatedLeaderElection=true',
  'kube-apiserver --feature-gates=DynamicResourceAllocation=true',
  'kube-apiserver --feature-gates=CoordinatedLeaderElection=false',
])('%s needs no API group', (text) =>
  expect(findings(text, '1.34')).toMatchObject([{ verdict: expect.stringMatching(/^(ok|ga)$/) }]),
);
