import { BUNDLED_KEP, writeBundleFile } from '../support/small-bundle';
import { readFileSync, utimesSync } from 'node:fs';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { readBundle } from '@/lib/catalog/bundle';
import { parseImport } from '@/lib/catalog/notes/imports';
import { withCurrent } from '@/lib/db/current';
import { allNotes, findNote } from '@/lib/db/notes';
import { readConsistently } from '@/lib/db/open';
import { databaseFile } from '@/lib/db/location';
import { replaceDatabase } from '@/lib/db/replace-database';
import { currentSnapshot } from '@/lib/db/snapshot';
import { writeCatalog } from '@/lib/db/write';
import { newDatabase, officialNote, syncFacts } from '../support/database';
import { articleFile } from '../support/upstream';

describe('the database', () => {
  beforeEach(() => newDatabase().then(() => {}));

  it('has upcoming releases, and the notes with a gist or an action, in its snapshot', async () => {
    const { upcoming, notes } = await currentSnapshot();
    expect(upcoming).toEqual([{ version: '1.36', date: '2040-01-01', endOfLife: '2041-02-28' }]);
    expect(notes.map(({ id }) => id)).toEqual(['pr-900001', 'pr-900002']);
  });

  it.each([
    [{ records: '[{"id": 5}]' }, 'is damaged'],
    [{ records: '[{"id' }, 'is damaged'],
    [{ version: 2 }, 'comes from a newer release'],
  ])('refuses synced facts with %j', async (data, cause) => {
    await syncFacts({});
    await replaceDatabase((db) => db.syncedFacts.updateMany({ where: { kind: 'notes' }, data }));
    await expect(syncFacts({})).rejects.toThrow(cause);
  });

  it("refuses a JSON column of the catalog's that has another shape", async () => {
    await replaceDatabase((db) => db.kep.updateMany({ data: { milestones: ['soon'] } }));
    await expect(currentSnapshot()).rejects.toThrow('is damaged');
  });

  it('loads a revision once, and moves on only when a write changes something', async () => {
    const [first, second] = await Promise.all([currentSnapshot(), currentSnapshot()]);
    expect(second).toBe(first);
    expect(await syncFacts({})).toMatchObject({ changed: false });
    expect(await currentSnapshot()).toBe(first);

    const text = `{"a": 1} 'quoted' \\ 昇格 🫖`;
    await syncFacts({ notes: [officialNote(990_001, text)] });
    expect(await currentSnapshot()).toMatchObject({ revision: 2, syncedAt: expect.any(String) });
    expect((await findNote('pr-990001')).text).toBe(text);
  });

  it('keeps nothing of a write that fails late', async () => {
    const before = await currentSnapshot();
    const unbuildable = { observations: [{ version: '1.99.0', basis: 'source', gates: null }] };
    await expect(syncFacts({ ...unbuildable, notes: [officialNote(990_001, 'Lost.')] })).rejects.toThrow();
    expect(await syncFacts({})).toMatchObject({ changed: false });
    expect(await currentSnapshot()).toBe(before);
  });

  it('reads again when a write lands in the middle of a read', async () => {
    const seen = [];
    const result = await readConsistently(async ({ revision }) => {
      if (seen.push(revision) === 1) await syncFacts({ notes: [officialNote(990_001, 'New.')] });
      return revision;
    });
    expect({ seen, result }).toEqual({ seen: [1, 2], result: 2 });
  });

  it('never pairs the catalog from before a sync with the notes from after it', async () => {
    const before = (await currentSnapshot()).noteCount;
    let reads = 0;
    const counts = await withCurrent(async ({ snapshot }) => {
      if (reads++ === 0) await syncFacts({ notes: [officialNote(990_001, 'New.')] });
      return [snapshot.noteCount, (await allNotes()).length];
    });
    expect(counts).toEqual([before + 1, before + 1]);
  });

  it('lets a newer bundle win over earlier syncs, and keeps their prose, their records and the imports', async () => {
    const bundle = readBundle();
    const page = bundle.pages.find(({ name }) => name === 'SidecarContainers');
    const text = readFileSync(articleFile('bakers'), 'utf8');
    const article = parseImport({ fileName: 'bakers.md', text }, bundle.authored);
    await writeCatalog(() => ({ imports: new Map([[article.id, article]]) }));
    await syncFacts({
      keps: [{ ...BUNDLED_KEP, title: 'As synced' }],
      pages: [{ ...page, description: 'Synced words.' }],
      notes: [officialNote(990_001, 'Only synced.')],
    });
    const titleNow = async () => (await currentSnapshot()).keps[0].title;
    expect(await titleNow()).toBe('As synced');

    writeBundleFile('generated/keps.jsonl', [{ ...BUNDLED_KEP, title: 'As bundled' }]);
    onTestFinished(() => writeBundleFile('generated/keps.jsonl', [BUNDLED_KEP]));
    // A new bundle comes with a restart, which looks at the file again.
    utimesSync(databaseFile(), 1, 1);

    const { gates, articles } = await currentSnapshot();
    expect(await titleNow()).toBe('As bundled');
    expect(gates.find(({ name }) => name === page.name).description).toBe('Synced words.');
    expect((await findNote('pr-990001')).text).toBe('Only synced.');
    expect(articles.map(({ slug }) => slug)).toContain(article.id);

    await syncFacts({ keps: [{ ...BUNDLED_KEP, title: 'Synced later' }] });
    expect(await titleNow()).toBe('Synced later');
  });
});
