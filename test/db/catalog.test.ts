import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { BUNDLE_DIR, readBundle } from '@/lib/catalog/bundle';
import { mergeFacts } from '@/lib/catalog/merge';
import { parseImport } from '@/lib/catalog/notes/imports';
import { inOneRevision } from '@/lib/db/client';
import { findNote, readNotes } from '@/lib/db/notes';
import { openDatabase } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { NO_FACTS } from '@/lib/db/stored';
import { writeCatalog } from '@/lib/db/write';
import { readSchema, schemaDiff } from '@/lib/tools/schema-diff';
import { bundledCatalog } from '../support/catalog';
import { tempFolder } from '../support/cli';
import { newDatabase, officialNote } from '../support/database';
import { articleFile } from '../support/upstream';

const syncFacts = (facts, bundleDir) =>
  writeCatalog(({ synced }) => ({ synced: mergeFacts(synced, { ...NO_FACTS, ...facts }) }), bundleDir);

describe('the migrations', () => {
  it('match the schema (else run `npm run migration -- <name>`)', async () => {
    expect(await schemaDiff()).toBeNull();
    expect(await schemaDiff(`${readSchema()}\nmodel Extra {\n id Int @id\n}`)).toContain('CREATE TABLE "Extra"');
  });
});

describe('the database', () => {
  beforeEach(() => newDatabase().then(() => {}));

  it('gives back exactly the catalog that was built', async () => {
    const { revision, noteCount, noteFacets, syncedAt, ...catalog } = await currentSnapshot();
    const built = bundledCatalog();
    expect(catalog).toStrictEqual({ ...built, notes: built.notes.filter((note) => note.article || note.links.length) });
    expect(await readNotes({}, { id: 'asc' })).toStrictEqual(built.notes);
    expect({ revision, noteCount, syncedAt }).toEqual({ revision: 1, noteCount: built.notes.length, syncedAt: null });
    expect(noteFacets.releases.indexOf('1.10')).toBeLessThan(noteFacets.releases.indexOf('1.9'));
  });

  it('loads a revision once, and moves on only when a write changes something', async () => {
    const [first, second] = await Promise.all([currentSnapshot(), currentSnapshot()]);
    expect(second).toBe(first);
    await openDatabase();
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
    const result = await inOneRevision(async (revision) => {
      if (seen.push(revision) === 1) await syncFacts({ notes: [officialNote(990_001, 'New.')] });
      return revision;
    });
    expect({ seen, result }).toEqual({ seen: [1, 2], result: 2 });
  });

  it('lets a newer bundle win over earlier syncs, and keeps their prose, their records and the imports', async () => {
    const bundle = readBundle();
    const [kep] = bundledCatalog().keps;
    const kepFile = bundle.keps.find((file) => file.path === kep.path);
    const page = bundle.pages.find(({ name }) => name === 'SidecarContainers');
    const text = readFileSync(articleFile('bakers'), 'utf8');
    const article = parseImport({ fileName: 'bakers.md', text }, bundle.authored);
    await writeCatalog(() => ({ imports: new Map([[article.id, article]]) }));
    await syncFacts({
      keps: [{ ...kepFile, title: 'As synced' }],
      pages: [{ ...page, description: 'Synced words.' }],
      notes: [officialNote(990_001, 'Only synced.')],
    });
    const titleNow = async () => (await currentSnapshot()).keps.find(({ number }) => number === kep.number).title;
    expect(await titleNow()).toBe('As synced');

    const bundleDir = tempFolder();
    cpSync(BUNDLE_DIR, bundleDir, { recursive: true });
    const keps = bundle.keps.map((file) => (file === kepFile ? { ...file, title: 'As bundled' } : file));
    writeFileSync(path.join(bundleDir, 'generated/keps.jsonl'), keps.map((file) => JSON.stringify(file)).join('\n'));
    await openDatabase({ bundleDir });

    const { gates, articles } = await currentSnapshot();
    expect(await titleNow()).toBe('As bundled');
    expect(gates.find(({ name }) => name === page.name).description).toBe('Synced words.');
    expect((await findNote('pr-990001')).text).toBe('Only synced.');
    expect(articles.map(({ slug }) => slug)).toContain(article.id);

    await syncFacts({ keps: [{ ...kepFile, title: 'Synced later' }] }, bundleDir);
    expect(await titleNow()).toBe('Synced later');
  });
});
