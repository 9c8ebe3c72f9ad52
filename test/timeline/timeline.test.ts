import { countBy, mapValues, once, sum } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { waitsBySig, waitsOf } from '@/lib/lifecycle/insights';
import { runAt } from '@/lib/lifecycle/state';
import { queryOf } from '@/lib/search/query';
import { FACETS, NO_FILTERS, optionsOf, pinRelease, readFilters, SORTS, timelinePath } from '@/lib/timeline/filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { viewOf } from '@/lib/timeline/view';
import { bundledCatalog } from '../support/catalog';
import { gatesMatching } from '../support/search';
import { statusLines } from '@/lib/timeline/endings';

const timeline = once(() => timelineOf(bundledCatalog(), '2026-12-25'));
const read = (query) => readFilters(queryOf(new URLSearchParams(query)), timeline());
const viewUnder = (filters) => viewOf(timeline(), filters, gatesMatching(filters.q));
const view = (query) => viewUnder(read(query).filters);
const names = (query) => view(query).rows.map(({ name }) => name);

const anyFilters = () =>
  fc
    .record(
      {
        ...Object.fromEntries(
          FACETS.map((facet) => [facet, fc.subarray([...optionsOf(facet, timeline())], { maxLength: 2 })]),
        ),
        q: fc.constantFrom('', 'pod', 'a&b=c, 昇格'),
        involved: fc.boolean(),
        release: fc.constantFrom(null, '1.9', '1.30'),
        sort: fc.constantFrom(...SORTS),
      },
      { requiredKeys: [] },
    )
    .map((filters) => ({ ...NO_FILTERS, ...filters }));

test('filters survive the trip through a URL, and defaults stay out of it', () => {
  expect(timelinePath(NO_FILTERS)).toBe('/');
  expect(timelinePath({ sig: ['apps', 'node'] })).toBe('/?sig=apps,node');
  fc.assert(
    fc.property(
      anyFilters(),
      (filters) => void expect(read(timelinePath(filters).slice(1))).toEqual({ filters, problems: [] }),
    ),
    { seed: 3 },
  );
});

test('each count is the number of rows that choosing that value alone would give', () => {
  fc.assert(
    fc.property(anyFilters(), fc.constantFrom(...FACETS), (filters, facet) => {
      const { counts } = viewUnder(filters);
      for (const value of optionsOf(facet, timeline())) {
        expect(viewUnder({ ...filters, [facet]: [value] }).total).toBe(counts[facet][value] ?? 0);
      }
    }),
    { seed: 4, numRuns: 30 },
  );
});

test('the chart counts the rows that are in each stage in each release', () => {
  fc.assert(
    fc.property(anyFilters(), (filters) => {
      const { rows, totals } = viewUnder(filters);
      for (const { release, ...stages } of totals) {
        const counted = countBy(rows, ({ history }) => runAt(history, release)?.stage);
        expect(stages).toEqual(mapValues(stages, (_, stage) => counted[stage] ?? 0));
      }
    }),
    { seed: 5, numRuns: 30 },
  );
});

test('no gate is left out of the SIG filter', () => {
  expect(sum(Object.values(view('').counts.sig))).toBe(bundledCatalog().gates.length);
});

test('takes values as people write them', () => {
  expect(read('sig=SIG-Apps&sig=api machinery&stage=GA&release=v1.30')).toMatchObject({
    filters: { sig: ['apps', 'api-machinery'], stage: ['ga'], release: '1.30' },
    problems: [],
  });
});

test.each([
  'sig=nope',
  'sig=constructor',
  'stage=gamma',
  'release=1.99',
  'release=1.30,1.31',
  'default=maybe',
  'sort=size',
  'involved=2',
  'from=1.30&to=1.20',
  `q=${'x'.repeat(2001)}`,
])('names the problem in %s', (query) => expect(read(query).problems).toHaveLength(1));

test('judges stage and default at the chosen release', () => {
  expect(names('release=1.32&stage=alpha&default=off')).toContain('InPlacePodVerticalScaling');
  expect(names('release=1.33&stage=alpha')).not.toContain('InPlacePodVerticalScaling');
  expect(names('release=1.32&stage=removed')).toContain('PodHostIPs');
  expect(names('release=1.20&stage=removed')).not.toContain('PodHostIPs');
});

test('a SIG that only takes part matches when asked to', () => {
  expect(names('sig=autoscaling')).not.toContain('InPlacePodVerticalScaling');
  expect(names('sig=autoscaling&involved=true')).toContain('InPlacePodVerticalScaling');
});

test.each([
  ['in place vertical', 'InPlacePodVerticalScaling'],
  ['NonGracefulShutdown', 'NodeOutOfServiceVolumeDetach'],
  ['ＳＥＬｉｎｕｘＭｏｕｎｔ', 'SELinuxMount'],
])('searching for %s finds %s', (q, name) => expect(names({ q })).toContain(name));

test('a search for punctuation alone finds nothing', () => expect(names({ q: '%' })).toEqual([]));

test('a search finds words of a summary, and puts an exact name first', () => {
  expect(names('q=scaled down volume claims')).toContain('StatefulSetAutoDeletePVC');
  expect(names('q=SELinuxMount')[0]).toBe('SELinuxMount');
});

test('sorts numerically by first release, and by latest change as of the release', () => {
  expect(view('sort=first').rows[0].history[0].from).toBe('1.3');
  expect(view('release=1.25').rows[0].changedIn).toContain('1.25');
  expect(names('sort=-name')).toEqual(names('sort=name').reverse());
});

test('the axis reaches back to an old gate that was searched for, and a range leaves out gates beyond it', () => {
  expect(view('').axis.map(({ version }) => version)).toHaveLength(18);
  expect(view('q=AffinityInAnnotations').axis[0].version).toBe('1.6');
  expect(names('from=1.33')).not.toContain('PodHostIPs');
  expect(names('to=1.27')).not.toContain('PodHostIPs');
});

test('the chart counts the filtered gates in each release', () => {
  const totals = view('q=StatefulSetAutoDeletePVC').totals.filter(({ release }) =>
    ['1.26', '1.34', '1.35'].includes(release),
  );
  expect(totals.map(({ alpha, beta, ga }) => [alpha, beta, ga])).toEqual([
    [1, 0, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
});

test('a copied link names the release only where the rows depend on it', () => {
  expect(timelinePath(pinRelease(read('stage=beta').filters, '1.37'))).toBe('/?release=1.37&stage=beta');
  expect(timelinePath(pinRelease(read('sig=apps').filters, '1.37'))).toBe('/?sig=apps');
});

test.each(['alpha', 'beta'])('each bar of the %s insight opens exactly its gates', (stage) => {
  for (const { sig, left, still } of waitsBySig(waitsOf(bundledCatalog().gates), stage)) {
    expect([view({ sig, outcome: `left-${stage}` }).total, view({ sig, stage }).total]).toEqual([
      left.gates,
      still.gates,
    ]);
  }
});

test.each([
  ['always-on', 'PodHostIPs'],
  ['dropped', 'DynamicKubeletConfig'],
  ['always-off', 'LegacySidecarContainers'],
  ['replaced', 'PodHasNetworkCondition'],
])('of the removed gates, stage=%s keeps %s alone', (stage, name) => {
  const gates = 'PodHostIPs,DynamicKubeletConfig,LegacySidecarContainers,PodHasNetworkCondition';
  expect(names({ gates, stage: 'removed' })).toHaveLength(4);
  expect(names({ gates, stage })).toEqual([name]);
  expect(names({ gates, stage, release: '1.25' })).toEqual([]);
});

test('every gate that has a summary has a few words for its row', () => {
  const lacking = timeline().lanes.filter(({ summary, brief }) => summary && (!brief || brief.length > 42));
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

test('a removed gate whose feature needs a setting is not called always on', () => {
  const statusOf = (name) =>
    statusLines(
      timeline().lanes.find((lane) => lane.name === name),
      '1.38',
    )[0];
  expect(['NodeSwap', 'InPlacePodVerticalScaling'].map(statusOf)).toEqual(['Needs config', 'Always on']);
});
