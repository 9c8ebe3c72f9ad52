import '../support/small-bundle';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { attempt } from 'es-toolkit';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { databaseFile } from '@/lib/db/location';
import { searchNotes } from '@/lib/db/notes';
import { dataFingerprint, openDatabase } from '@/lib/db/open';
import { replaceDatabase } from '@/lib/db/replace-database';
import { currentSnapshot } from '@/lib/db/snapshot';
import { runCli, spawnCli, tempFolder } from '../support/cli';
import { chooseData, officialNote, syncFacts } from '../support/database';
import { articleFile, NEW_GATE, nextRelease } from '../support/upstream';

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
    expect((await openDatabase(load)).fingerprint).not.toBe(fresh);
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
    const load = vi.fn();
    const [, fingerprint, found] = await Promise.all([openDatabase(load), dataFingerprint(), notesWith('sencha')]);
    expect([fingerprint, found, load.mock.calls.length]).toEqual([fresh, 0, 1]);
  });

  it('refuses half a backup, and recovers when the rest has come', async () => {
    const whole = readFileSync(databaseFile());
    writeFileSync(databaseFile(), whole.subarray(0, whole.length / 2));
    await expect(currentSnapshot()).rejects.toThrow('is damaged');
    writeFileSync(databaseFile(), whole);
    expect(await dataFingerprint()).toBe(fresh);
  });

  it('has all of the data in the one file, and keeps what it derived of the last state only', async () => {
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    await openDatabase();
    expect(readdirSync(data).sort()).toEqual(['derived', 'gatewatch.db', 'write.lock']);
    expect(readdirSync(path.join(data, 'derived'))).toHaveLength(1);
    copyFileSync(databaseFile(), path.join(chooseData(), 'gatewatch.db'));
    expect(await notesWith('sencha')).toBe(1);
  });

  it.runIf(existsSync('/proc/self/fd'))('never holds the file open, which on Windows would stop a write', async () => {
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    await notesWith('sencha');
    const held = readdirSync('/proc/self/fd').map((fd) => attempt(() => readlinkSync(`/proc/self/fd/${fd}`))[1] ?? '');
    expect(held.filter((file) => file.startsWith(data) && file.includes('read.db'))).not.toEqual([]);
    expect(held.filter((file) => file.replace(' (deleted)', '') === databaseFile())).toEqual([]);
  });

  it('answers while a write is under way, and the file is whole at that moment', async () => {
    const before = readFileSync(databaseFile());
    await replaceDatabase(async (db) => {
      await db.noteSig.deleteMany();
      expect(readFileSync(databaseFile()).equals(before)).toBe(true);
      expect((await searchNotes({ sig: 'node', page: 1, pageSize: 1 })).total).toBe(1);
      expect((await runCli(['show', 'Kettle'], { data })).code).toBe(0);
    });
    expect((await searchNotes({ sig: 'node', page: 1, pageSize: 1 })).total).toBe(0);
  });

  it('leaves a backup that is restored during a write as it is', async () => {
    const backup = readFileSync(databaseFile());
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    const writing = replaceDatabase(async () => writeFileSync(databaseFile(), backup));
    await expect(writing).rejects.toThrow('was replaced during the write');
    expect(await dataFingerprint()).toBe(fresh);
  });

  it('keeps the mode of the file, and a link to it', async () => {
    const elsewhere = path.join(tempFolder(), 'kept.db');
    renameSync(databaseFile(), elsewhere);
    symlinkSync(elsewhere, databaseFile());
    chmodSync(elsewhere, 0o600);
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    expect([readlinkSync(databaseFile()), statSync(elsewhere).mode & 0o777]).toEqual([elsewhere, 0o600]);
    expect(await notesWith('sencha')).toBe(1);
  });
});

describe('a write that is killed', () => {
  it('leaves a database that is whole by itself, and that a backup replaces', async () => {
    const data = chooseData();
    await syncFacts({ notes: [officialNote(990_001, 'sencha')] });
    const backup = readFileSync(databaseFile());
    await syncFacts({ notes: [officialNote(990_002, 'oolong')] });

    const { child, result } = spawnCli(['import', articleFile('bakers')], { data });
    const watcher = watch(data, (_, name) => name.endsWith('.draft-journal') && child.kill('SIGKILL'));
    expect((await result).code).toBeNull();
    watcher.close();

    copyFileSync(databaseFile(), path.join(chooseData(), 'gatewatch.db'));
    expect([await notesWith('sencha'), await notesWith('oolong')]).toEqual([1, 1]);
    writeFileSync(path.join(chooseData(data), 'gatewatch.db'), backup);
    expect([await notesWith('sencha'), await notesWith('oolong')]).toEqual([1, 0]);
    await syncFacts({});
    expect(readdirSync(data).sort()).toEqual(['derived', 'gatewatch.db', 'write.lock']);
  });
});

describe('show', () => {
  it('follows a sync, though it answers from a saved file', async () => {
    const data = chooseData();
    const show = async () => (await runCli(['show', NEW_GATE], { data })).code;
    expect([await show(), await show()]).toEqual([1, 1]);
    await runCli(['sync', '--from', nextRelease()], { data });
    expect([await show(), await show()]).toEqual([0, 0]);
  });
});
