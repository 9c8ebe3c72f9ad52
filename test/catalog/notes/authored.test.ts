import { readFileSync } from 'node:fs';
import path from 'node:path';
import { countBy } from 'es-toolkit';
import { expect, it } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { readAuthoredNotes } from '@/lib/catalog/notes/authored';
import { stepsOf } from '@/lib/lifecycle/changes';
import { linkTo } from '@/lib/lifecycle/notes';
import { compareVersions } from '@/lib/lifecycle/version';
import { squash } from '@/lib/search/nearest';
import { coverage, provisionalReleases } from '@/scripts/link-quality';
import { bundledCatalog, bundledGate } from '../../support/catalog';
import { hasShared, sharedPath } from '../../support/shared';
import { assemble, gate, linksIn, note } from './support';

const authored = readAuthoredNotes(path.join(BUNDLE_DIR, 'authored'));
const officialNotes = () => bundledCatalog().notes.filter(({ article }) => article === null);
const officialNote = (id) => officialNotes().find((one) => one.id === id);
const repeated = (values) => Object.entries(countBy(values, (value) => value)).filter(([, count]) => count > 1);

it('names only gates that exist', () => {
  const { aliases, phrases, sharedNames, links, articleEntries } = authored;
  const rows = [...aliases, ...phrases, ...sharedNames, ...links, ...articleEntries.flatMap(({ links }) => links)];
  expect(rows.filter(({ gate }) => !bundledGate(gate))).toEqual([]);
});

it('names only official notes that exist, each once', () => {
  const { gists, actions, audiences, downgrades, links } = authored;
  const ids = new Set(officialNotes().map(({ id }) => id));
  expect([...gists, ...actions, ...audiences, ...downgrades, ...links].filter(({ note }) => !ids.has(note))).toEqual(
    [],
  );
  for (const rows of [gists, actions, audiences, downgrades])
    expect(repeated(rows.map(({ note }) => note))).toEqual([]);
  expect(repeated(links.map(({ note, gate }) => `${note} ${gate}`))).toEqual([]);
});

it('has a gist for each official note that is linked, requires action, endangers a downgrade or is from 1.35 on', () => {
  const bare = officialNotes().filter(
    ({ gist, links, actionRequired, downgrade, release }) =>
      !gist && (links.length > 0 || actionRequired || downgrade || compareVersions(release, '1.35') >= 0),
  );
  expect(bare.map(({ id }) => id)).toEqual([]);
});

it('has an audience row for each note that requires action or endangers a downgrade, and for no other', () => {
  const calling = officialNotes().filter(({ actionRequired, downgrade }) => actionRequired || downgrade);
  expect(authored.audiences.map(({ note }) => note).sort()).toEqual(calling.map(({ id }) => id).sort());
});

it.each([
  ['pr-133779', ['operator']],
  ['pr-126465', ['extension-author']],
  ['pr-105327', ['app-developer']],
  ['pr-124544', ['operator', 'app-developer']],
  ['pr-134947', ['operator', 'extension-author']],
])('%s is for %s', (id, audience) => {
  expect(officialNote(id).audience).toEqual(audience);
});

it.each(['pr-127511', 'pr-133876', 'pr-129543', 'pr-131996', 'pr-74526', 'pr-143160'])(
  '%s warns operators of a downgrade',
  (id) => {
    expect(officialNote(id)).toMatchObject({
      downgrade: expect.any(String),
      audience: expect.arrayContaining(['operator']),
    });
  },
);

it('traces at least 88% of the steps since 1.20, in the releases that have final notes', () => {
  const { steps, untraced } = coverage(bundledCatalog(), '1.20');
  const inFinal = ({ release }) => !provisionalReleases(bundledCatalog()).includes(release);
  expect(1 - untraced.filter(inFinal).length / steps.filter(inFinal).length).toBeGreaterThanOrEqual(0.88);
});

it.skipIf(!hasShared)('links each known pull request of 1.38 to the step that it made', () => {
  const known = Object.entries(JSON.parse(readFileSync(sharedPath('pull-requests-1.38.json'), 'utf8')));
  expect(known).toHaveLength(33);
  expect(known.filter(([name, pr]) => !linkTo(officialNote(`pr-${pr}`), name)?.made)).toEqual([]);
});

it.each([
  ['pr-130621', 'PodLifecycleSleepActionAllowZero', true],
  ['pr-128499', 'ClusterTrustBundleProjection', true],
  ['pr-106126', 'CronJobControllerV2', true],
  ['pr-98243', 'CSIMigrationAWSComplete', true],
  ['pr-137362', 'PLEGOnDemandRelist', true],
  ['pr-137909', 'PLEGOnDemandRelist', false],
  ['pr-127857', 'CoordinatedLeaderElection', false],
  ['pr-143778', 'InPlacePodVerticalScaling', true],
  ['pr-69617', 'DynamicKubeletConfig', undefined],
])('%s made the step of %s: %s', (id, name, made) => {
  expect(linkTo(officialNote(id), name)?.made).toBe(made);
});

const URGENT_IN_1_38 = ['pr-142118', 'pr-141741', 'pr-141789', 'pr-141345', 'pr-143180', 'pr-143221'];

it.each(['pr-134298', 'pr-133779', 'pr-109798', ...URGENT_IN_1_38])('%s requires action', (id) => {
  expect(officialNote(id).actionRequired).toBe(true);
});

it('puts its rows on a note whose text was synced, over what the linker finds', () => {
  const gates = ['WarpDrive', 'PhotonShields', 'TractorBeam'].map((name) =>
    gate(name, { '1.30': 'alpha', 1.31: 'beta' }),
  );
  const synced = note('1.31', 'Promoted the WarpDrive and PhotonShields feature gates to beta.');
  const rows = Object.entries({ WarpDrive: 'mention', PhotonShields: 'none', TractorBeam: 'made' });
  const { notes } = assemble({
    gates,
    official: [synced],
    authored: {
      links: rows.map(([gate, link]) => ({ note: synced.id, gate, link })),
      actions: [{ note: synced.id }],
      gists: [{ note: synced.id, gist: 'Two gates reach beta.' }],
    },
  });
  expect(linksIn(notes[0])).toEqual(['WarpDrive name', 'TractorBeam catalog made']);
  expect(notes[0]).toMatchObject({ actionRequired: true, gist: 'Two gates reach beta.', text: synced.text });
});

it('has aliases that are unique, and never another gate’s name', () => {
  expect(repeated(authored.aliases.map(({ alias }) => squash(alias)))).toEqual([]);
  const { gates } = bundledCatalog();
  const clashes = ({ gate, alias }) => gates.some(({ name }) => name !== gate && squash(name) === squash(alias));
  expect(authored.aliases.filter(clashes)).toEqual([]);
});

it('gives each article entry either gates or a feature without one', () => {
  expect(authored.articleEntries.filter((row) => row.links.length > 0 === (row.gatelessFeature !== null))).toEqual([]);
});

it('gives each note an id of its own, fit for a URL', () => {
  const ids = bundledCatalog().notes.map(({ id }) => id);
  expect(repeated(ids)).toEqual([]);
  expect(ids.filter((id) => !/^[a-z0-9-]+$/.test(id))).toEqual([]);
});

it('marks a note as making a change only where the gate changed', () => {
  const unfounded = bundledCatalog().notes.flatMap(({ id, release, backports, links }) =>
    links
      .filter(({ gate, made }) => made && !stepsOf(bundledGate(gate)).some((step) => step.release === release))
      .filter(({ gate }) => backports.length === 0 || bundledGate(gate).patchDifferences.length === 0)
      .map(({ gate }) => `${id} ${gate}`),
  );
  expect(unfounded).toEqual([]);
});
