import { expect, test } from 'vitest';
import { readFilters, timelinePath } from '@/lib/timeline/filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { selectLanes } from '@/lib/timeline/select';
import { bundledCatalog } from '../support/catalog';

const timeline = timelineOf(bundledCatalog(), '2026-12-27');
const names = (filters) => selectLanes(timeline, filters, null).lanes.map(({ name }) => name);

test('a chosen set takes aliases and any letter case, and names what it does not know', () => {
  const { filters, problems } = readFilters({ gates: 'imagevolume, NonGracefulShutdown,Nope', sort: 'name' }, timeline);
  expect(names(filters)).toEqual(['ImageVolume', 'NodeOutOfServiceVolumeDetach']);
  expect(timelinePath(filters)).toBe('/?gates=ImageVolume,NodeOutOfServiceVolumeDetach&sort=name');
  expect(problems).toEqual(['“Nope” is not a known value of “gates”.']);
});

test('a set read before the lanes arrive selects the same, under the other filters', () => {
  const { lanes, ...vocabulary } = timeline;
  const { filters } = readFilters({ gates: 'NonGracefulShutdown,PodHostIPs', sig: 'storage' }, vocabulary);
  expect(names(filters)).toEqual(['NodeOutOfServiceVolumeDetach']);
});
