import { readFileSync } from 'node:fs';
import { difference, intersection, once, uniq } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { parseImport } from '@/lib/catalog/notes/imports';
import { mergeNotes, readOfficialNotes } from '@/lib/catalog/notes/official';
import { linkTo } from '@/lib/lifecycle/notes';
import { bundledCatalog } from '../../support/catalog';
import { hasShared, sharedPath } from '../../support/shared';

const bundle = once(readBundle);
const upstream = once(() => readOfficialNotes(sharedPath('upstream')));
const articleFile = (file) => readFileSync(sharedPath('articles', file), 'utf8');
const expected = once(() => JSON.parse(articleFile('expected.json')));
const importAll = (authored) =>
  expected().map(({ file }) => parseImport({ fileName: file, text: articleFile(file) }, authored));
const gatesOf = (notes) => uniq(notes.flatMap(({ links }) => links.map(({ gate }) => gate))).sort();

const syncedAndImported = once(() =>
  buildCatalog({ ...bundle(), notes: mergeNotes(bundle().notes, upstream().records) }, importAll(bundle().authored)),
);
// The articles tell of these features without naming their gates, so their labels leave them out.
const UNLABELLED = {
  1.27: ['KUBECTL_EXPLAIN_OPENAPIV3'],
  1.28: ['RecoverVolumeExpansionFailure'],
  1.32: ['SidecarContainers'],
};

/** Each run of nine words, leaving out code and addresses. */
function runsOf(text) {
  const words =
    text
      .replace(/`[^`]*`|https?:[^\s)]+/g, ' ')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.slice(8).map((_, start) => words.slice(start, start + 9).join(' '));
}

function entriesOf({ articles, notes }, { release }) {
  const { slug } = articles.find((article) => article.release === release);
  return notes.filter(({ article }) => article === slug);
}

function expectAllLinks(catalog) {
  expect(expected().flatMap(({ links }) => links)).toHaveLength(33);
  for (const article of expected()) {
    const entries = entriesOf(catalog, article);
    expect(catalog.articles).toContainEqual(expect.objectContaining({ release: article.release, sig: article.sig }));
    expect(gatesOf(entries).filter((gate) => article.never?.includes(gate))).toEqual([]);
    for (const { gate, prs, event, contradiction } of article.links) {
      const linked = entries.filter((entry) => linkTo(entry, gate));
      expect(linked, gate).not.toEqual([]);
      expect(uniq(linked.flatMap((entry) => entry.prs)).sort(), gate).toEqual(prs.toSorted());
      expect(
        linked.some((entry) => linkTo(entry, gate).made),
        gate,
      ).toBe(Boolean(event));
      expect(
        linked.filter((entry) => linkTo(entry, gate).contradiction),
        gate,
      ).toHaveLength(contradiction ? 1 : 0);
    }
  }
}

describe.skipIf(!hasShared)('on the real notes and articles', () => {
  it('the bundle holds every expected link, and credits as far as they are known', () => {
    expectAllLinks(bundledCatalog());
    for (const { release, author, site, url, listedAt = null, links } of expected()) {
      expect(bundledCatalog().articles).toContainEqual(
        expect.objectContaining({ release, author, site, url, listedAt }),
      );
      expect(gatesOf(entriesOf(bundledCatalog(), { release }))).toEqual(
        [...links.map(({ gate }) => gate), ...(UNLABELLED[release] ?? [])].sort(),
      );
    }
  });

  it('the official notes of the contradicted entries are marked too', () => {
    for (const id of ['pr-126786', 'pr-117055']) {
      const { links } = bundledCatalog().notes.find((note) => note.id === id);
      expect(links).toMatchObject([{ contradiction: expect.stringMatching(/was removed in/) }]);
    }
  });

  it('an import puts the text on every bundled entry, and changes no gist or gate', () => {
    const catalog = syncedAndImported();
    expectAllLinks(catalog);
    expect(catalog.articles).toEqual(bundledCatalog().articles);
    for (const article of expected()) {
      const [before, after] = [entriesOf(bundledCatalog(), article), entriesOf(catalog, article)];
      expect(after.filter(({ text }) => !text)).toEqual([]);
      expect(uniq(after.map(({ text }) => text))).toHaveLength(after.length);
      expect(after.filter(({ gist }) => gist)).toMatchObject(
        before.map(({ id, gist, position }) => ({ id, gist, position })),
      );
      expect(gatesOf(after)).toEqual(gatesOf(before));
      expect(after.filter(({ links, gist }) => links.length > 0 && !gist)).toEqual([]);
      expect(after.filter(({ text }) => /Qiita|Signup|Delete article/.test(text))).toEqual([]);
    }
    expect(entriesOf(catalog, { release: '1.21' }).flatMap(({ prs }) => prs)).toEqual([99290, 99514]);
  });

  it('the importer finds the same links with no help from the bundled entries', () => {
    const authored = { ...bundle().authored, articles: [], articleEntries: [] };
    const catalog = buildCatalog({ ...bundle(), authored, notes: upstream().records }, importAll(authored));
    expectAllLinks(catalog);
    const further = expected().flatMap((article) =>
      gatesOf(entriesOf(catalog, article)).filter((gate) => !article.links.some((link) => link.gate === gate)),
    );
    expect(difference(further, Object.values(UNLABELLED).flat()).length).toBeLessThanOrEqual(2);
  });

  it('a sync gives the notes and links of the bundle (else run npm run catalog)', () => {
    expect(upstream().problems).toEqual([]);
    const factsOf = ({ notes }) =>
      notes.filter(({ article }) => !article).map(({ text, textSource, ...facts }) => facts);
    expect(factsOf(syncedAndImported())).toEqual(factsOf(bundledCatalog()));
  });

  it('every pull request that an article cites has a gist', () => {
    const { notes } = syncedAndImported();
    const cited = uniq(notes.filter(({ article }) => article).flatMap(({ prs }) => prs));
    const told = notes.filter(({ article, gist }) => !article && gist).flatMap(({ prs }) => prs);
    expect(cited).toHaveLength(78);
    expect(difference(cited, told)).toEqual([]);
  });

  it('every note that speaks of downgrading has a risk, or is known to carry none', () => {
    // A plugin's version, a switch between kinds of apply, a rollback made safe, and a way out of a bad upgrade.
    const harmless = ['pr-67544', 'pr-90187', 'pr-118339', 'v1-5-82e5718d3b'];
    const without = syncedAndImported().notes.filter(
      ({ article, text, downgrade }) => !article && /downgrad/i.test(text ?? '') && !downgrade,
    );
    expect(without.map(({ id }) => id).sort()).toEqual(harmless.sort());
  });

  it('no gist or risk shares a run of nine words with its source', () => {
    const withGists = syncedAndImported().notes.filter(({ gist, text }) => gist && text);
    expect(withGists.length).toBeGreaterThan(2700);
    const shared = withGists.flatMap(({ id, gist, downgrade, text }) =>
      intersection([...runsOf(gist), ...runsOf(downgrade ?? '')], runsOf(text)).map((run) => `${id}: ${run}`),
    );
    expect(shared).toEqual([]);
  });
});
