import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { mapValues } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { requireReport } from '@/lib/queries/requests';
import { buildCatalog } from '@/lib/catalog/build';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { rebuildBundle } from '@/lib/catalog/rebuild';
import { runAt } from '@/lib/lifecycle/state';
import { describePageClaims } from '@/lib/text/page-claims';
import { bundledCatalog, bundledGate } from '../support/catalog';
import { tempFolder } from '../support/cli';
import { bundledIndex } from '../support/gates';
import { hasShared, sharedPath } from '../support/shared';

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(path.join(folder, file), 'utf8')]));
const observations = Object.values(filesIn(path.join(BUNDLE_DIR, 'observed'))).map((text) => JSON.parse(text));
const bare = ({ stage, default: on, locked }) => ({ stage, default: on, locked });

test.each(observations)('every cell of $version is as observed', ({ version, basis, gates, kubeadm }) => {
  const { target, release, present } = requireReport(bundledIndex(), version, []);
  const statesIn = (scope) =>
    Object.fromEntries(
      present
        .filter(({ gate }) => gate.scope === scope)
        .map(({ gate, state }) => [gate.name.replace('kubeadm-', ''), state]),
    );
  expect(target.basis).toBe(basis);
  expect(statesIn('kubernetes')).toEqual(mapValues(gates, bare));
  expect(statesIn('kubeadm')).toMatchObject(kubeadm ?? {});

  if (release.observed.at(-1).version !== version) return;
  const runs = bundledCatalog()
    .gates.filter(({ scope }) => scope === 'kubernetes')
    .map((gate) => [gate.name, runAt(gate.history, release.version)]);
  expect(Object.fromEntries(runs.filter(([, run]) => run).map(([name, run]) => [name, bare(run)]))).toEqual(
    mapValues(gates, bare),
  );
});

test.each([
  ['InPlacePodVerticalScaling', '1.27', '1.33', '1.35', '1.38'],
  ['StatefulSetAutoDeletePVC', '1.23', '1.27', '1.32', '1.35'],
  ['NodeOutOfServiceVolumeDetach', '1.24', '1.26', '1.28', '1.32'],
  ['APISelfSubjectReview', '1.26', '1.27', '1.28', '1.30'],
])('%s: alpha %s, beta %s, GA %s, removed in %s', (name, ...releases) => {
  const { history, removedIn } = bundledGate(name);
  expect([
    ...['alpha', 'beta', 'ga'].map((stage) => history.find((run) => run.stage === stage).from),
    removedIn,
  ]).toEqual(releases);
});

// No source that says what these do could be read, and a name is not one.
const UNDESCRIBED = ['PodLevelResourcesFixInitContainerLimits'];

test('every gate has a summary and an owner, and every removed one a fate', () => {
  const lacking = (has) =>
    bundledCatalog()
      .gates.filter((gate) => !has(gate))
      .map(({ name }) => name);
  expect(lacking((gate) => gate.summary)).toEqual(UNDESCRIBED);
  expect(lacking((gate) => gate.sigBasis !== 'unknown')).toEqual([]);
  expect(lacking((gate) => gate.fate?.kind !== 'unknown')).toEqual([]);
  expect(lacking(({ fate }) => ['renamed', 'merged'].includes(fate?.kind) === !!bundledGate(fate?.successor))).toEqual(
    [],
  );
  expect(lacking(({ fate }) => (fate?.kind === 'moved') === !!fate?.setting)).toEqual([]);
});

test.each([
  ['GangScheduling', { kind: 'merged', successor: 'GenericWorkload' }],
  ['WorkloadAwarePreemption', { kind: 'merged', successor: 'GenericWorkload' }],
  ['VolumeCapacityPriority', { kind: 'merged', successor: 'StorageCapacityScoring' }],
  ['PodGroupPreemptionPolicy', { kind: 'merged', successor: 'GenericWorkload' }],
  ['WindowsHostNetwork', { kind: 'dropped' }],
  ['NodeSwap', { kind: 'always-on' }],
  ['AllowOverwriteTerminationGracePeriodSeconds', { kind: 'always-off' }],
  ['KUBECTL_PORT_FORWARD_WEBSOCKETS', { kind: 'always-on' }],
  ['DebugContainers', { kind: 'renamed', successor: 'EphemeralContainers' }],
  ['kubeadm-PublicKeysECDSA', { kind: 'moved', setting: 'ClusterConfiguration.encryptionAlgorithm' }],
])('the fate of %s', (name, fate) => {
  expect(bundledGate(name).fate).toMatchObject(fate);
});

test.each([
  ['RootCAConfigMap', '1.20', 'for 1.13–1.19 and 1.22, where'],
  ['PodDisruptionBudget', '1.17', 'for 1.4–1.16 and 1.25, where'],
])('%s starts in %s, and says what only its page claims', (name, first, claim) => {
  expect(bundledGate(name).history[0].from).toBe(first);
  expect(describePageClaims(bundledGate(name), bundledCatalog().errata)).toContain(claim);
});

test('a gate says that only its page claims it just where that is so', () => {
  const unseen = { name: 'Widgets', cells: [{ basis: 'docs' }] };
  expect(describePageClaims(unseen, [])).toMatch(/no observed release has it/);
  expect(describePageClaims(bundledGate('ImageVolume'), bundledCatalog().errata)).toBeNull();
});

test('a date alone makes no release', () => {
  const bundle = readBundle();
  const dates = [...bundle.authored.dates, { ...bundle.authored.dates.at(-1), version: '1.39', date: '2027-04-21' }];
  const { releases } = buildCatalog({ ...bundle, notes: [], authored: { ...bundle.authored, dates } }, []);
  expect([releases[0].version, releases.at(-1).version]).toEqual(['1.2', '1.38']);
});

test.each([
  ['1.36', '2026-04-22', '2027-06-28'],
  ['1.37', '2026-08-26', '2027-10-28'],
  ['1.38', '2026-12-16', '2028-02-28'],
])('%s is dated %s, and supported until %s', (version, date, endOfLife) => {
  expect(bundledCatalog().releases).toContainEqual(expect.objectContaining({ version, date, endOfLife }));
});

test('every page and authored row is about a gate that exists, and every alias leads to its gate', () => {
  const { pages, authored } = readBundle();
  const rows = ['summaries', 'owners', 'kepLinks', 'fates', 'toolGates', 'aliases'].flatMap((file) => authored[file]);
  expect(
    [...pages.map(({ name }) => name), ...rows.map(({ gate }) => gate)].filter((name) => !bundledGate(name)),
  ).toEqual([]);
  expect(authored.aliases.filter(({ gate, alias }) => bundledIndex().findGate(alias)?.name !== gate)).toEqual([]);
});

test('the bundle holds none of upstream’s prose, and no gist among its generated notes', () => {
  const { pages, kubeadm, notes } = readBundle();
  expect([...pages, ...kubeadm, ...notes].filter((record) => record.description ?? record.text ?? record.gist)).toEqual(
    [],
  );
});

test('a rebuild from an empty folder is refused', () => {
  expect(() => rebuildBundle(tempFolder(), tempFolder())).toThrow(/holds no pages.*unchanged/);
});

describe.skipIf(!hasShared)('against the real corpus', () => {
  test('a rebuild gives the committed bytes', () => {
    const copy = tempFolder();
    cpSync(BUNDLE_DIR, copy, { recursive: true });
    expect(rebuildBundle(sharedPath('upstream'), copy).problems).toEqual([]);
    const [rebuilt, committed] = [copy, BUNDLE_DIR].map((dir) => filesIn(path.join(dir, 'generated')));
    const drifted = Object.keys(rebuilt).filter((file) => rebuilt[file] !== committed[file]);
    expect(drifted, 'Mend this with `npm run catalog -- UPSTREAM_DIR`').toEqual([]);
  });

  test('the committed observations are the measured ones', () => {
    expect(filesIn(path.join(BUNDLE_DIR, 'observed'))).toMatchObject(filesIn(sharedPath('observed')));
  });
});
