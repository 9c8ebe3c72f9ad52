import { parse } from 'csv-parse/sync';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { changesFeed } from '@/lib/api/feeds';
import { requireComparison, requireReport } from '@/lib/queries/requests';
import { atomFeed } from '@/lib/formats/atom';
import { gateGridMarkdown } from '@/lib/formats/gate-grid';
import { TABLE_FORMATS } from '@/lib/formats/table';
import { comparisonTable, releaseTable, timelineTable } from '@/lib/formats/view-tables';
import { FILTER_NAMES, readFilters } from '@/lib/timeline/filters';
import { timelineOf } from '@/lib/timeline/lanes';
import { bundledIndex } from '../support/gates';

const catalog = bundledIndex();
const timeline = timelineOf(catalog, '2026-12-27');
const ORIGIN = 'https://example.com';
const write = (format, table) => TABLE_FORMATS[format].write(table, ORIGIN);
const release = releaseTable(catalog, requireReport(catalog, '1.35', ['node']), ['node']);
const comparison = comparisonTable(catalog, requireComparison(catalog, '1.34...1.35', ['node']), ['node']);

test.each([
  ['release', release, ['group', 'gate', 'sig', 'change', 'basis', 'prs']],
  ['comparison', comparison, ['group', 'gate', 'sig', 'before', 'after', 'steps']],
])('a %s opens with the notes to read, in every format', (_, table, released) => {
  const rows = parse(write('csv', table), { bom: true, columns: true });
  expect(Object.keys(rows[0]).slice(0, released.length)).toEqual(released);
  const first = rows.slice(
    0,
    rows.findIndex(({ gate }) => gate),
  );
  expect(first.find(({ prs }) => prs === '#134298').modelWrittenGist).toMatch(/cgroup/);

  const json = JSON.parse(write('json', table));
  expect(json.actionNotes).toHaveLength(first.length);
  expect(json.rows).toHaveLength(rows.length - first.length);

  const markdown = write('markdown', table);
  expect(markdown.split('\n## ')[1]).toMatch(/^Read before you upgrade[^]*#133779/);
  expect(markdown.match(/model-written/g)).toHaveLength(1);
});

test('a step’s cell has its gist and then the original, or says that there is no note', () => {
  const [row] = release.rows;
  const note = { ...row.notes[0], gist: 'Use `a|b`.', text: 'Two\nlines | here', textSource: 'kubernetes/sig-release' };
  const table = {
    ...release,
    rows: [
      { ...row, notes: [note] },
      { ...row, notes: [] },
    ],
  };
  const html = new MarkdownIt().render(write('markdown', table));
  expect(html).toContain('<td>Use <code>a|b</code>. Original: “Two lines | here”</td>');
  expect(html).toContain('<td>No release note was found for this step.</td>');
  expect(html).toContain('Text from kubernetes/sig-release, Apache-2.0.');
});

test('the timeline’s title names every filter', () => {
  const query = {
    q: 'job',
    gates: 'JobManagedBy',
    sig: 'apps',
    involved: 'true',
    release: '1.32',
    stage: 'beta,ga',
    default: 'on',
    component: 'kubelet',
    source: 'articles',
    outcome: 'ga',
    plan: 'overdue',
    future: 'true',
    from: '1.30',
    to: '1.33',
    sort: '-name',
  };
  expect(Object.keys(query)).toEqual(FILTER_NAMES);
  expect(timelineTable(catalog, timeline, readFilters(query, timeline).filters, null).title).toBe(
    'Kubernetes feature gates as of 1.32, only JobManagedBy, involving SIG Apps, beta or GA, on by default, in kubelet, cited by the community articles, reached GA, overdue, with plans, matching “job”, from 1.30, up to 1.33, by name in reverse',
  );
});

test('a feed follows a chosen set, with the gist of each step', () => {
  const feed = atomFeed(changesFeed(catalog, { gates: 'watchlist,NonGracefulShutdown' }), catalog, ORIGIN);
  expect(new Set(feed.match(/(?<=urn:gatewatch:change:)\w+/g))).toEqual(
    new Set(['WatchList', 'NodeOutOfServiceVolumeDetach']),
  );
  expect(feed).toContain('/feed.xml?gates=NodeOutOfServiceVolumeDetach,WatchList');
  expect(feed).toMatch(/#131359: .*streaming list encoding/);
  expect(() => changesFeed(catalog, { gates: 'Nope' })).toThrow('“Nope” is not a known value of “gates”.');
});

test('a grid of gates by releases does not show a finished feature as gone', () => {
  const axis = timeline.columns.filter(({ version }) => ['1.27', '1.28', '1.33', '1.38'].includes(version));
  const [head, , row, , footer] = gateGridMarkdown([catalog.findGate('SidecarContainers')], axis, ORIGIN).split('\n');
  expect(head).toBe('| Gate | 1.27 | 1.28 | 1.33 | 1.38\\* |');
  expect(row).toMatch(/\| – \| Alpha · off \| GA · locked on \| Always on · no gate \|$/);
  expect(footer).toMatch(/\/\?gates=SidecarContainers\).*provisional/);
});

test('a file is named for its view and SIGs, whatever the other filters', () => {
  const { filters } = readFilters({ sig: 'apps,node', stage: 'beta', release: '1.32' }, timeline);
  expect(timelineTable(catalog, timeline, filters, null).fileName).toBe(
    'kubernetes-feature-gates-as-of-1-32-sig-apps-and-node',
  );
  expect(comparison.fileName).toBe('upgrading-kubernetes-1-34-to-1-35-sig-node');
});
