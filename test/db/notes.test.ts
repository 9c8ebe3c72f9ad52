import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { findNote, notesOfPullRequest, searchNotes } from '@/lib/db/notes';
import { NO_FACTS } from '@/lib/db/stored';
import { writeCatalog } from '@/lib/db/write';
import { versionOrder } from '@/lib/lifecycle/version';
import { bundledCatalog } from '../support/catalog';
import { newDatabase, officialNote } from '../support/database';

const NOTES = [
  officialNote(990_001, 'Teapots are now 100% brewed, in v1.33.', {
    kinds: ['tea'],
    sigs: ['kitchen'],
    keps: [99_123],
  }),
  officialNote(990_002, 'teapots: `brew_time` NOT "strict" (mild*)', { kinds: ['tea'], author: 'Kettle-Owner' }),
  officialNote(990_003, '急須の機能がベータに昇格しました。', { kinds: ['tea'], release: '1.9' }),
  officialNote(990_004, 'The `SidecarContainers` feature gate now pours.', { kinds: ['tea'], release: '1.30' }),
];

const search = (query) => searchNotes({ page: 1, pageSize: 20, ...query });
const found = async (query) => (await search({ kind: 'tea', ...query })).notes.map(({ prs }) => prs[0] - 990_000);

describe('note search', () => {
  beforeAll(async () => {
    await newDatabase();
    await writeCatalog(() => ({ synced: { ...NO_FACTS, notes: NOTES } }));
  });

  it.each([
    ['', [2, 1, 4, 3]],
    ['TEAPOT', [2, 1]],
    ['brewed  teapots', [1]],
    ['ｔｅａｐｏｔｓ　brewed', [1]],
    ['teapots pours', []],
    ['1.33', [1]],
    ['昇格', [3]],
    ['急須 ベータ', [3]],
    ['格昇', []],
    ['#990002', [2]],
    ['990002', [2]],
    ['#99000', []],
    ['kep-99123', [1]],
    ['@kettle-owner', [2]],
    ['sidecarcontainers', [4]],
    ['containers sidecar', [4]],
    ['%', [1]],
    ['_', [2]],
    ['te_pots', []],
    ['tea%', []],
    ['NOT', [2]],
    ['teapots OR pours', []],
    ['"strict"', [2]],
    ['"', [2]],
    ['*', [2]],
    ['terms:teapots', []],
  ])('finds %j', async (q, expected) => expect(await found({ q })).toEqual(expected));

  it('filters by release, SIG and gate, exactly', async () => {
    expect(await found({ release: '1.30' })).toEqual([4]);
    expect(await found({ release: '1.3' })).toEqual([]);
    expect(await found({ sig: 'kitchen', q: 'teapots' })).toEqual([1]);
    expect(await found({ sig: 'kitch' })).toEqual([]);
    expect(await found({ gate: 'SidecarContainers' })).toEqual([4]);
  });

  it("finds a note that has no text by its gates' names", async () => {
    const { notes } = await search({ q: 'InPlacePodVerticalScaling' });
    expect(notes.filter(({ text, gist }) => text === null && gist === null).length).toBeGreaterThan(0);
  });

  it('pages through every note, newest first', async () => {
    const total = bundledCatalog().notes.length + NOTES.length;
    const pages = await Promise.all([1, 40, Math.ceil(total / 100)].map((page) => search({ page, pageSize: 100 })));
    expect(pages.map((page) => page.total)).toEqual([total, total, total]);
    const orders = pages.flatMap(({ notes }) => notes.map(({ release }) => versionOrder(release)));
    expect(orders).toHaveLength(200 + (total % 100 || 100));
    expect(orders).toEqual(orders.toSorted((a, b) => b - a));
    expect(await found({ page: 2, pageSize: 3 })).toEqual([3]);
    expect(await search({ kind: 'tea', page: 1e15 })).toEqual({ notes: [], total: 4 });
  });

  it('finds a note by its id and by its pull request', async () => {
    expect(await findNote('pr-990003')).toEqual(NOTES[2]);
    expect(await notesOfPullRequest(990_003)).toEqual([NOTES[2]]);
    expect(await findNote('pr-0')).toBeNull();
    expect(await notesOfPullRequest(1e30)).toEqual([]);
  });

  it('takes any text as a query', async () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
    const answers = fc.asyncProperty(text, text, async (q, sig) => (await search({ q, sig })).total >= 0);
    await fc.assert(answers, { seed: 1, numRuns: 200 });
  });
});
