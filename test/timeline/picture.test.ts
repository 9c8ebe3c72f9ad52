import { unescape } from 'es-toolkit';
import { expect, test } from 'vitest';
import { timelinePreview, timelineSvg } from '@/lib/queries/timeline-picture';
import { CatalogIndex } from '@/lib/search/catalog-index';
import { timelineOf } from '@/lib/timeline/lanes';
import { bundledCatalog } from '../support/catalog';

const catalog = new CatalogIndex(bundledCatalog());
const request = {
  catalog,
  timeline: timelineOf(catalog, '2026-12-30'),
  snapshot: { syncedAt: '2026-12-29T04:23:00Z' },
};
const svgFor = (query) => timelineSvg({ ...request, query });
const wordsOf = (query) => [...svgFor(query).matchAll(/<text [^>]*>([^<]*)</g)].map(([, text]) => unescape(text));
const isGate = (word) => catalog.gates.some(({ name }) => name === word);

test('a picture has its title, filters, axis, rows, legend and date', () => {
  const words = wordsOf({ gates: 'NodeSwap', from: '1.25', to: '1.31' });
  expect(words).toEqual(
    expect.arrayContaining([
      'Kubernetes feature gates as of 1.38',
      '1 gate, only NodeSwap, from 1.25, up to 1.31',
      'Alpha off from 1.22',
      'always on',
      expect.stringContaining('29 Dec 2026'),
    ]),
  );
  expect(words.filter((word) => /^1\.\d+$/.test(word)).join(' ')).toBe('1.25 1.26 1.27 1.28 1.29 1.30 1.31');
});

test('a long list stops at 60 rows, and says so', () => {
  const words = wordsOf({});
  expect(words.filter(isGate)).toHaveLength(60);
  expect(words).toContain(`The first 60 of ${catalog.gates.length} gates`);
});

test('plans are drawn only when asked for, with their date', () => {
  expect(wordsOf({ gates: 'CSIVolumeHealth' }).join()).not.toMatch(/plan|\?/i);
  expect(wordsOf({ gates: 'CSIVolumeHealth', future: 'true' })).toEqual(
    expect.arrayContaining(['1.39?', 'Beta?', 'Plans, not facts', expect.stringMatching(/^Plans are .* Jul 2026/)]),
  );
});

test('what was typed stays text that XML can hold', () => {
  const svg = svgFor({ q: '<script>&\u001b\ufffe' });
  expect(svg).toContain('&lt;script&gt;&amp;');
  expect(svg).not.toMatch(/<script|[^\n\P{Cc}]|\ufffe/u);
});

test('a wrong filter is refused, but a link’s preview goes without it as its page does', () => {
  const query = { sig: 'nope', gates: 'NodeSwap' };
  expect(() => svgFor(query)).toThrow('“nope” is not a known value of “sig”');
  expect(
    timelinePreview({ ...request, query })
      .labels.map(({ text }) => text)
      .filter(isGate),
  ).toEqual(['NodeSwap']);
});
