import '../support/small-bundle';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { allNotes, findNote, notesOfPullRequest, notesOfRelease, searchNotes } from '@/lib/db/notes';
import { newDatabase, officialNote, syncFacts } from '../support/database';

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
    await syncFacts({ notes: NOTES });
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
    ['"', []],
    ['*', []],
    ['teapots ,', [2, 1]],
    ['"sidecar"', [4]],
    ['sidecar,', [4]],
    ['(sidecar*)?', [4]],
    ['`brew_time`', [2]],
    ['"teapots are now"', [1]],
    ['“brewed in v1.33”', [1]],
    ['“now teapots”', []],
    ['"SidecarContainers feature gate" pours', [4]],
    ['"pours @tester"', []],
    ['"now teapots', [1]],
    ['「ベータに昇格」', [3]],
    ['terms:teapots', []],
  ])('finds %j', async (q, expected) => expect(await found({ q })).toEqual(expected));

  it('filters by release, SIG and gate, exactly', async () => {
    expect(await found({ release: '1.30' })).toEqual([4]);
    expect(await found({ release: '1.3' })).toEqual([]);
    expect(await found({ sig: 'kitchen', q: 'teapots' })).toEqual([1]);
    expect(await found({ sig: 'kitch' })).toEqual([]);
    expect(await found({ gate: 'SidecarContainers' })).toEqual([4]);
  });

  it('finds a note by its gist', async () => {
    expect((await search({ q: '"no longer wobble"' })).notes).toMatchObject([{ id: 'pr-900001', text: null }]);
  });

  it("gives a release's notes, and all notes", async () => {
    expect((await notesOfRelease('1.33')).map(({ prs }) => prs[0])).toEqual([900_002, 990_001, 990_002]);
    expect(await allNotes()).toEqual((await search({})).notes);
  });

  it('pages through every note: those with words first, and then the newest', async () => {
    const pages = await Promise.all([1, 2].map((page) => search({ page, pageSize: 4 })));
    expect(pages.map(({ total, notes }) => [total, notes.map(({ prs }) => prs[0])])).toEqual([
      [6, [990_002, 990_001, 900_001, 990_004]],
      [6, [990_003, 900_002]],
    ]);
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
