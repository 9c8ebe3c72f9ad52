import { describe, expect, it } from 'vitest';
import { fingerprintOf, importSchema, parseImport } from '@/lib/catalog/notes/imports';
import { assemble, gate, linksIn, note, NOTHING_AUTHORED } from './support';

const ARTICLE = '# Kubernetes 1.30: SIG Node\n\n- VolumeLullaby is beta. (#120001)\n- Something hums. (#120002)\n';
const parse = (text, rest = {}, authored = {}) =>
  parseImport({ fileName: 'a.md', text, ...rest }, { ...NOTHING_AUTHORED, ...authored });
const gates = [
  gate('VolumeLullaby', { '1.28': 'alpha', '1.30': 'beta' }),
  gate('QuietPods', { '1.27': 'beta', '1.30': 'removed' }),
];

describe('an article', () => {
  it('survives being stored as JSON', () => {
    const parsed = parse(ARTICLE, { url: 'https://example.com/a' });
    expect(importSchema.parse(JSON.parse(JSON.stringify(parsed)))).toEqual(parsed);
    expect(parsed).toMatchObject({ kind: 'article', release: '1.30', sig: 'node', url: 'https://example.com/a' });
  });

  it('has one id whatever its file name, line endings or flags, and another article has another', () => {
    const { id } = parse(ARTICLE);
    expect(parse(`\uFEFF${ARTICLE.replaceAll('\n', '\r\n')}`, { fileName: 'b.txt', sig: 'SIG Apps' }).id).toBe(id);
    expect(parse(ARTICLE.replace('hums', 'sings')).id).not.toBe(id);
  });

  it.each([
    ['Naps are beta.', {}, /--release 1.32/],
    [ARTICLE, { release: 'latest' }, /--release takes/],
    [ARTICLE, { sig: '<b>' }, /--sig takes/],
    [ARTICLE, { url: 'javascript:alert(1)' }, /http or https/],
    ['\n\n', { release: '1.30' }, /no entries/],
    ['- Words.', { fileName: 'CHANGELOG-1.30.md' }, /looks like a changelog/],
  ])('is refused with the cause: %j %j', (text, flags, message) => expect(() => parse(text, flags)).toThrow(message));

  it('is refused past the limit on lines', () => expect(() => parse('- a\n'.repeat(200_001))).toThrow(/200,000 lines/));

  it('takes the release and SIG from flags', () => {
    expect(parse('Naps are beta.', { release: 'v1.29.3', sig: 'sig/API Machinery' })).toMatchObject({
      release: '1.29',
      sig: 'api-machinery',
    });
  });

  it('is linked by its own words and by the official note of its pull request', () => {
    const official = [note('1.30', 'Removed the QuietPods feature gate.', { prs: [120002] })];
    const { notes, articles } = assemble({ gates, official, imports: [parse(ARTICLE)] });
    expect(articles).toMatchObject([{ title: 'Kubernetes 1.30: SIG Node', bundled: false }]);
    expect(notes.slice(1).map((entry) => [entry.anchor, ...linksIn(entry)])).toEqual([
      ['pr-120001', 'VolumeLullaby name made'],
      ['pr-120002', 'QuietPods pull-request made'],
    ]);
  });

  it('lets a heading say what its entries leave out', () => {
    const text =
      '# Kubernetes 1.30\n\n## Graduated to beta\n\n- Volume lullabies\n\n## Removed feature gates\n\n- QuietPods\n';
    expect(assemble({ gates, imports: [parse(text)] }).notes.map(linksIn)).toEqual([
      ['VolumeLullaby prose made'],
      ['QuietPods name made'],
    ]);
  });
});

describe('a bundled article', () => {
  const link = { gate: 'VolumeLullaby', reason: 'name', made: true, contradiction: null };
  const row = {
    article: 'lullabies',
    anchor: 'beta',
    position: 0,
    prs: [120001],
    gist: 'Ours.',
    gatelessFeature: null,
  };
  const authored = {
    articles: [
      {
        slug: 'lullabies',
        title: 'Our title',
        release: '1.30',
        sig: 'node',
        language: 'en',
        author: null,
        url: null,
        fingerprints: [fingerprintOf('Something hums. (#120002)')],
      },
    ],
    articleEntries: [{ ...row, fingerprint: fingerprintOf('`VolumeLullaby` is beta (#120001)'), links: [link] }],
  };

  it('gets its words on the bundled entries, and its other entries beside them', () => {
    const { notes, articles } = assemble({ gates, authored, imports: [parse(ARTICLE, {}, authored)] });
    expect(articles).toMatchObject([{ slug: 'lullabies', title: 'Our title', bundled: true }]);
    expect(notes).toMatchObject([
      {
        id: 'lullabies-beta',
        gist: 'Ours.',
        text: 'VolumeLullaby is beta. (#120001)',
        textSource: 'Our title',
        links: [link],
      },
      { id: 'lullabies-pr-120002', gist: null, position: 1 },
    ]);
  });

  it('is not mistaken for another that cites the same pull requests, or shares a sentence', () => {
    expect(parse(ARTICLE.replace('Something hums', 'Other words'), {}, authored).id).not.toBe('lullabies');
    expect(parse(ARTICLE.replace('is beta', 'has reached beta'), {}, authored).id).not.toBe('lullabies');
  });
});

it('a changelog gives its words to the official notes, and adds those that are new', () => {
  const text =
    '# v1.30.0\n\n## Changelog since v1.29.0\n\n- VolumeLullaby is beta. (#120001, @ada)\n- Hum. (#120002, @ada)\n';
  const parsed = parse(text, { fileName: 'saved/notes.md' });
  const official = [note('1.30', null, { id: 'pr-120001', prs: [120001], keps: [9002] })];
  const { notes, articles } = assemble({ gates, official, imports: [parsed] });
  expect(importSchema.parse(parsed)).toMatchObject({ id: 'changelog-1-30', kind: 'changelog', release: '1.30' });
  expect(articles).toEqual([]);
  expect(notes).toMatchObject([
    {
      id: 'pr-120001',
      text: 'VolumeLullaby is beta.',
      textSource: 'Kubernetes 1.30 changelog',
      keps: [9002],
      links: [{ made: true }],
    },
    { id: 'pr-120002', author: 'ada' },
  ]);
  expect(() => parse(text, { release: '1.31' })).toThrow(/changelog of 1.30/);
});
