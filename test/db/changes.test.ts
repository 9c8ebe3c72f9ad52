import '../support/small-bundle';
import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { databaseFile } from '@/lib/db/location';
import { searchNotes } from '@/lib/db/notes';
import { closeDatabase, dataFingerprint, loadBundle, openDatabase } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { runCli, tempFolder } from '../support/cli';
import { chooseData, officialNote, syncFacts } from '../support/database';
import { articleFile } from '../support/upstream';

const notesWith = async (q) => (await searchNotes({ q, page: 1, pageSize: 1 })).total;
const manyNotes = (word) => Array.from({ length: 500 }, (_, at) => officialNote(990_000 + at, `${word} ${at}`));

describe('a process that has the database open', () => {
  let data, fresh;
  beforeEach(async () => {
    data = chooseData();
    fresh = await dataFingerprint();
  });

  it("sees another process's import at the next call, and does not load the bundle over it", async () => {
    await runCli(['import', articleFile('bakers')], { data });
    const load = vi.fn();
    expect((await openDatabase({ load })).fingerprint).not.toBe(fresh);
    expect(load).not.toHaveBeenCalled();
    expect((await currentSnapshot()).articles).toHaveLength(1);
    expect(await notesWith('bakers')).toBe(1);
  });

  it.each([
    ['copied over it', copyFileSync],
    ['renamed into place', renameSync],
  ])('follows a larger backup of the same revision that is %s', async (_, restore) => {
    chooseData();
    await openDatabase();
    await syncFacts({ notes: manyNotes('oolong') });
    const [backup, backedUp] = [databaseFile(), await dataFingerprint()];
    await closeDatabase();

    chooseData(data);
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    expect(await currentSnapshot()).toMatchObject({ revision: 2, noteCount: 3 });
    restore(backup, databaseFile());
    expect(await dataFingerprint()).toBe(backedUp);
    expect(await currentSnapshot()).toMatchObject({ revision: 2, noteCount: 502 });
    expect([await notesWith('oolong'), await notesWith('sencha')]).toEqual([500, 0]);
  });

  it.each([
    ['database', () => databaseFile()],
    ['data folder', () => data],
  ])('loads a deleted %s anew, once, to the same fingerprint', async (_, target) => {
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    expect(await notesWith('sencha')).toBe(1);
    rmSync(target(), { recursive: true });
    const load = vi.fn(loadBundle);
    const [, fingerprint, found] = await Promise.all([openDatabase({ load }), dataFingerprint(), notesWith('sencha')]);
    expect([fingerprint, found, load.mock.calls.length]).toEqual([fresh, 0, 1]);
  });

  it('refuses half a backup, and recovers when the rest has come', async () => {
    const whole = readFileSync(databaseFile());
    writeFileSync(databaseFile(), whole.subarray(0, whole.length / 2));
    await expect(currentSnapshot()).rejects.toThrow('is damaged');
    writeFileSync(databaseFile(), whole);
    expect(await dataFingerprint()).toBe(fresh);
  });

  it('has all of the data in the one file, even before it closes', async () => {
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    const copy = tempFolder();
    copyFileSync(databaseFile(), path.join(copy, 'gatewatch.db'));
    await closeDatabase();
    expect(readdirSync(data).sort()).toEqual(['gatewatch.db', 'rules.json']);
    chooseData(copy);
    expect(await notesWith('sencha')).toBe(1);
  });
});
