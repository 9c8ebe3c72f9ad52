import { describe, expect, it } from 'vitest';
import { readNotes } from '@/lib/db/notes';
import { currentSnapshot } from '@/lib/db/snapshot';
import { readSymptoms, readTranslations } from '@/lib/db/words';
import { readSchema, schemaDiff } from '@/scripts/schema-diff';
import { bundledCatalog } from '../support/catalog';
import { chooseData } from '../support/database';
import { loadedData } from '../support/site';

describe('the migrations', () => {
  it('match the schema (else run `npm run migration -- <name>`)', async () => {
    expect(await schemaDiff()).toBeNull();
    expect(await schemaDiff(`${readSchema()}\nmodel Extra {\n id Int @id\n}`)).toContain('CREATE TABLE "Extra"');
  });
});

describe('the real bundle', () => {
  it('comes back from the database exactly as it was built', async () => {
    chooseData(loadedData());
    const { fingerprint, revision, noteCount, noteFacets, syncedAt, ...catalog } = await currentSnapshot();
    const { symptoms, translations, ...built } = bundledCatalog();
    const shown = built.notes.filter(
      (note) => note.article || note.gist || note.actionRequired || note.downgrade || note.links.length,
    );
    expect(catalog).toStrictEqual({ ...built, notes: shown });
    expect([await readSymptoms(), await readTranslations()]).toStrictEqual([symptoms, translations]);
    expect(await readNotes({})).toStrictEqual(built.notes);
    expect({ revision, noteCount, syncedAt }).toEqual({ revision: 1, noteCount: built.notes.length, syncedAt: null });
    expect(noteFacets.releases.indexOf('1.10')).toBeLessThan(noteFacets.releases.indexOf('1.9'));
    expect(noteFacets.sigs).toEqual([...new Set(built.notes.flatMap(({ sigs }) => sigs))].sort());
  });
});
