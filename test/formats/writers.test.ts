import { parse } from 'csv-parse/sync';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { atomFeed } from '@/lib/formats/atom';
import { badgeSvg } from '@/lib/formats/badge';
import { laneSvg } from '@/lib/formats/lane-image';
import { markdownText } from '@/lib/formats/markdown';
import { TABLE_FORMATS } from '@/lib/formats/table';
import { terminalText } from '@/lib/formats/terminal';
import { bundledCatalog, bundledGate } from '../support/catalog';
import { bundledIndex } from '../support/gates';

const MARKUP = '<script>alert(1)</script> ]]> [x](javascript:alert(1)) *a* `b` | &amp;';

test('CSV is safe to open in a spreadsheet', () => {
  const cells = ['=1+1', '+cmd', '-2', '@SUM(A1)', '\t=1', '1.30', 'a,"b"\nc'];
  const csv = TABLE_FORMATS.csv.write({ columns: ['gate'], rows: cells.map((gate) => ({ gate })) });
  expect(parse(csv, { bom: true }).flat()).toEqual([
    'gate',
    "'=1+1",
    "'+cmd",
    "'-2",
    "'@SUM(A1)",
    "'\t=1",
    'v1.30',
    'a,"b"\nc',
  ]);
});

test('outside text is only text in Markdown', () => {
  const [{ children }] = new MarkdownIt({ html: true, linkify: true }).parseInline(markdownText(MARKUP), {});
  expect(children).toMatchObject([{ type: 'text', content: MARKUP }]);
});

test('a terminal is shown escapes, and does not obey them', () => {
  expect(terminalText('a\u001b[2Jb\u009b\u202e\nc')).toBe('a\\u001b[2Jb\\u009b\\u202e c');
});

test('outside text is only text in images and feeds', () => {
  const { releases } = bundledCatalog();
  const gate = { ...bundledGate('PodHostIPs'), name: MARKUP, summary: MARKUP };
  const feed = atomFeed({ id: 'x', title: 'x', path: '/', gates: [gate] }, bundledIndex(), 'https://example.com');
  for (const xml of [badgeSvg(gate, bundledCatalog()), laneSvg(gate, releases, bundledCatalog()), feed]) {
    expect(xml).toContain('&lt;script&gt;');
    expect(xml).not.toContain('<script');
  }
});

test('a feed holds no character that XML forbids', () => {
  const forbidden = '\ufffe\uffff\ud800\u0001';
  const gates = [{ ...bundledGate('PodHostIPs'), summary: forbidden }];
  const feed = atomFeed({ id: 'x', title: forbidden, path: '/', gates }, bundledIndex(), 'https://example.com');
  expect([...feed].filter((character) => forbidden.includes(character))).toEqual([]);
  expect(feed).toContain('\\ufffe');
});

test('feed entries keep their ids on another origin, and are dated by their release', () => {
  const feedAt = (origin) =>
    atomFeed({ id: 'x', title: 'x', path: '/', gates: [bundledGate('PodHostIPs')] }, bundledIndex(), origin);
  const ids = (origin) => feedAt(origin).match(/<id>.*<\/id>/g);
  expect(ids('https://a.example')).toEqual(ids('https://b.example'));
  expect(feedAt('https://a.example')).toMatch(/urn:gatewatch:change:PodHostIPs:1\.32<\/id>[^]*?<updated>2024-12-11T/);
});
