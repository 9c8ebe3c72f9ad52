import { expect, test } from 'vitest';
import { exportedFile } from '@/lib/queries/exports';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { readFilters } from '@/lib/timeline/filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { viewOf } from '@/lib/timeline/view';
import { bundledCatalog } from '../support/catalog';

const catalog = new CatalogIndex(bundledCatalog());
const timeline = timelineOf(catalog, '2026-12-30');
const view = (query) => viewOf(timeline, readFilters(query, timeline).filters, null);
const names = (query) => view(query).rows.map(({ name }) => name);
const versions = (columns) => columns.map(({ version }) => version);

test('the next three releases are shown when asked for, and never on the axis of facts', () => {
  expect(view({}).future).toEqual([]);
  for (const query of [{ future: 'true' }, { plan: 'overdue' }]) {
    const { future, axis, totals } = view(query);
    expect(versions(future)).toEqual(['1.39', '1.40', '1.41']);
    expect([axis.at(-1).version, totals.at(-1).release]).toEqual(['1.38', '1.38']);
  }
  expect(view({ future: 'true', to: '1.35' }).future).toEqual([]);
});

test('a gate is planned for a release that its KEP names, and overdue once that release has come without the step', () => {
  const gates = 'CSIVolumeHealth,PodDeletionCost,NodeSwap,GracefulNodeShutdown';
  expect(names({ gates, plan: 'v1.39' })).toEqual(['CSIVolumeHealth']);
  expect(names({ gates, plan: '1.40' })).toEqual([]);
  expect(names({ gates, plan: '1.41' })).toEqual(['CSIVolumeHealth']);
  expect(names({ gates, plan: 'overdue' })).toEqual(['PodDeletionCost']);
  expect(readFilters({ plan: '1.38' }, timeline).problems[0]).toContain('1.39, 1.40, 1.41, overdue');
});

test('an alpha that never came is overdue for its SIG, until a filter asks about gates', () => {
  const keps = (query) => view(query).awaited.map(({ number }) => number);
  expect(keps({ plan: 'overdue', sig: 'node' })).toContain(4438);
  for (const query of [{}, { plan: '1.39' }, { plan: 'overdue', sig: 'apps' }, { plan: 'overdue', stage: 'beta' }])
    expect(keps(query)).not.toContain(4438);
});

test('an export words a plan as one, and a grid of facts leaves the future out', () => {
  const text = (path, query) =>
    exportedFile({ view: [path], query, catalog, timeline, origin: 'https://example.org' }).text;
  const query = { gates: 'PodDeletionCost', future: 'true' };
  expect(text('timeline', query)).toContain('missed GA in 1.24, by KEP-2255');
  expect(text('gates', query)).not.toContain('1.39');
});
