import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseArticle } from '@/lib/sources/article';

const texts = (article) => parseArticle(article).entries.map(({ text }) => text);

describe('a page saved as text', () => {
  const page = [
    'LoginSignup\n12\n@hanako',
    'Kubernetes 1.30: SIG-API Machinery の話',
    'Posted at 2024-05-01',
    'Feature（機能）',
    '  • 昼寝がベータです。(#120001, @ada)',
    '    • :pencil: 便利です。 #120999 も参照。',
    '  • Hibernation を直しました（＃１２０００２）',
    'Hibernation は前から壊れていました。',
    '所感',
    '静かな版でした。',
    'Register as a new user and use this site\n1. You get more.',
  ].join('\n\n');

  it('gives its title, release, SIG, author and language', () => {
    const { entries, ...facts } = parseArticle(page);
    const title = 'Kubernetes 1.30: SIG-API Machinery の話';
    expect(facts).toEqual({ title, release: '1.30', sig: 'api-machinery', author: 'hanako', language: 'ja' });
  });

  it('keeps sub-bullets and explanations with their entry, and drops the furniture', () => {
    expect(parseArticle(page).entries).toMatchObject([
      {
        text: '昼寝がベータです。(#120001, @ada)\n\n- :pencil: 便利です。 #120999 も参照。',
        prs: [120001],
        author: 'ada',
        kinds: ['feature'],
      },
      { text: 'Hibernation を直しました（＃１２０００２）\n\nHibernation は前から壊れていました。', prs: [120002] },
      { text: '静かな版でした。', prs: [], kinds: [] },
    ]);
  });

  it('splits a list that lost its bullets, and finds a title on the last line', () => {
    const list = '甲を足しました(#120001)\n- 補足です\n乙を消しました(#3001)\n\nKubernetes 1.29: SIG Node';
    expect(parseArticle(list)).toMatchObject({
      release: '1.29',
      sig: 'node',
      entries: [{ text: '甲を足しました(#120001)\n- 補足です', prs: [120001] }, { prs: [] }],
    });
  });

  it('keeps a wrapped paragraph whole', () => {
    expect(texts('Naps were promoted to\nbeta. They are on.\n\nSo is tea.')).toEqual([
      'Naps were promoted to\nbeta. They are on.',
      'So is tea.',
    ]);
  });
});

describe('Markdown', () => {
  it('takes the title from front matter, and a feature’s section as one entry', () => {
    const article =
      '---\ntitle: Notes on k8s v1.33\n---\n\n## Pod naps\n\nThey rest.\n\n```\n# shell\n- x\n```\n\nSee KEP-9001.\n\n## Other\n\n1. One.\n2. Two.\n';
    expect(parseArticle(article)).toMatchObject({
      title: 'Notes on k8s v1.33',
      release: '1.33',
      sig: null,
      language: 'en',
      entries: [
        { text: expect.stringMatching(/^\*\*Pod naps\*\*\n\nThey rest.*# shell.*9001\.$/s), keps: [9001] },
        { text: 'One.' },
        { text: 'Two.' },
      ],
    });
  });

  it.each([
    ['[#120001](https://github.com/kubernetes/kubernetes/pull/120001)', [120001]],
    ['[this](https://github.com/kubernetes/kubernetes/pull/120001)', [120001]],
    ['kubernetes/kubernetes#120001', [120001]],
    ['[#120001](https://github.com/kubernetes/kubernetes/issues/120001)', []],
    ['[#50001](https://github.com/kubernetes/website/pull/50001)', []],
    ['golang/go#50001', []],
    ['(#110000) (#120001, @ada)', [120001]],
  ])('reads the pull requests in %s', (citation, prs) =>
    expect(parseArticle(`- Done ${citation}`).entries[0].prs).toEqual(prs),
  );
});

it.each([
  ['# From Kubernetes 1.29 to 1.31\n\nText.', null],
  ['# Naps\n\nKubernetes 1.29 or Kubernetes 1.31.', null],
  ['# Naps\n\nKubernetes 1.30.2 has them. Get Kubernetes v1.30, not Kubernetes 1.3.', '1.30'],
])('finds a release only where one stands out: %j', (article, release) =>
  expect(parseArticle(article).release).toBe(release),
);

it('reads any mix of marks, whatever ends its lines', () => {
  const piece = fc.constantFrom(
    '\n',
    '\n\n',
    '- ',
    '  ',
    '• ',
    '# ',
    '```',
    '---',
    '| a |',
    '$ ',
    '昇格',
    'beta',
    '(#120001)',
    ':',
    '。',
    '<!--',
    '> ',
  );
  const article = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(article, (text) => {
      expect(parseArticle(`\uFEFF${text.replaceAll('\n', ' \r\n')}`)).toEqual(parseArticle(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});
