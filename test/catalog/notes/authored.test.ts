import path from 'node:path';
import { countBy } from 'es-toolkit';
import { expect, it } from 'vitest';
import { BUNDLE_DIR } from '@/lib/catalog/bundle';
import { readAuthoredNotes } from '@/lib/catalog/notes/authored';
import { stepsOf } from '@/lib/lifecycle/changes';
import { squash } from '@/lib/search/nearest';
import { bundledCatalog, bundledGate } from '../../support/catalog';

const authored = readAuthoredNotes(path.join(BUNDLE_DIR, 'authored'));
const repeated = (values) => Object.entries(countBy(values, (value) => value)).filter(([, count]) => count > 1);

it('names only gates that exist', () => {
  const { aliases, phrases, sharedNames, articleEntries } = authored;
  const rows = [...aliases, ...phrases, ...sharedNames, ...articleEntries.flatMap(({ links }) => links)];
  expect(rows.filter(({ gate }) => !bundledGate(gate))).toEqual([]);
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
