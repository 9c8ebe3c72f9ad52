import '../support/small-bundle';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { listImports } from '@/lib/cli/import';
import { readMigrations } from '@/lib/db/migrate';
import { findNote, searchNotes } from '@/lib/db/notes';
import { openDatabase } from '@/lib/db/open';
import { tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';

function releasedDatabase(folder, { commit, migrations, mode }) {
  const connection = new Database(path.join(folder, 'gatewatch.db'));
  const schema = readMigrations().slice(0, migrations);
  connection.exec(`PRAGMA journal_mode = ${mode}; ${schema.map(({ sql }) => sql).join('')}; DELETE FROM Status`);
  connection.exec(readFileSync(path.join(import.meta.dirname, `fixtures/${commit}.sql`), 'utf8'));
  return connection;
}

const FIRST = { commit: '4bec951', migrations: 1, mode: 'WAL' };
const SECOND = { commit: '7a4e9d9', migrations: 4, mode: 'DELETE' };
// With no cache, the pages reach the file before the commit that never comes.
const HALF_A_WRITE = `PRAGMA cache_size = 1; BEGIN; DELETE FROM StoredImport; DELETE FROM SyncedFacts;
  CREATE TABLE filler AS SELECT zeroblob(1000000)`;

describe('a released database', () => {
  it.each([
    ['4bec951, with everything still in the write-ahead log', FIRST, '', ['-wal', '-shm']],
    ['4bec951, after a clean stop', FIRST, 'PRAGMA wal_checkpoint(TRUNCATE)', []],
    ['7a4e9d9', SECOND, '', []],
    ['7a4e9d9, killed in the middle of a write', SECOND, HALF_A_WRITE, ['-journal']],
  ])('opens with its sync and its imports: %s', async (_, release, last, logs) => {
    const [running, data] = [tempFolder(), tempFolder()];
    const connection = releasedDatabase(running, release);
    connection.exec(last);
    for (const part of ['', ...logs]) copyFileSync(`${running}/gatewatch.db${part}`, `${data}/gatewatch.db${part}`);
    connection.close();

    const { gate, releases, keps, articles, notes, syncedAt } = await snapshotIn(data);
    expect(releases.at(-1)).toMatchObject({
      version: '1.34',
      date: '2031-04-05',
      endOfLife: '2032-06-28',
      basis: 'source',
    });
    expect(gate('TeapotBrewing')).toMatchObject({
      description: 'Lets a node brew tea.',
      components: ['kubelet'],
      keps: [8],
    });
    expect(gate('kubeadm-Strainer').description).toBe('Strains the leaves.');
    expect(keps.map(({ title }) => title)).toEqual(['Kettles', 'Teapots']);
    expect(syncedAt).toMatch(/^20/);
    expect(await findNote('pr-990001')).toMatchObject({
      sigs: ['node'],
      kinds: ['feature'],
      links: [{ gate: 'TeapotBrewing' }],
    });
    expect((await searchNotes({ q: 'whistle', sig: 'node', page: 1, pageSize: 5 })).notes).toMatchObject([
      { prs: [990_007] },
    ]);
    expect(articles).toMatchObject([
      { slug: 'kubernetes-1-33-for-bakers-3b9607cb45d6', url: 'https://example.com/bakers' },
    ]);
    expect(notes.filter(({ article }) => article)).toMatchObject([
      { anchor: 'entry-feb33927a2', text: '📝 Ovens now keep their heat between two loaves.' },
      { links: [{ gate: 'InPlacePodVerticalScaling' }] },
    ]);
    expect((await outputOf(listImports)).stdout).toMatch(/bakers\.md.*\nchangelog-1-33 /);
    expect(readdirSync(data).sort()).toEqual(['derived', 'gatewatch.db', 'write.lock']);
  });

  it('is left alone while the first release still has it open', async () => {
    const connection = releasedDatabase(chooseData(), FIRST);
    await expect(openDatabase()).rejects.toThrow('is open in an earlier release');
    connection.close();
    expect(await findNote('pr-990007')).not.toBeNull();
  });
});
