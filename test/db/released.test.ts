import '../support/small-bundle';
import { copyFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { listImports } from '@/lib/cli/import';
import { databaseFile } from '@/lib/db/location';
import { readMigrations } from '@/lib/db/migrate';
import { findNote, searchNotes } from '@/lib/db/notes';
import { checkpointDatabase, openDatabase } from '@/lib/db/open';
import { tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';

/** As Gatewatch 1.0 leaves it while it runs: with everything still in the write-ahead log. */
function releasedDatabase(folder) {
  const connection = new Database(path.join(folder, 'gatewatch.db'));
  connection.exec(`PRAGMA journal_mode = WAL; ${readMigrations()[0].sql}; DELETE FROM Status`);
  connection.exec(readFileSync(path.join(import.meta.dirname, 'fixtures/released.sql'), 'utf8'));
  return connection;
}

describe("Gatewatch 1.0's database", () => {
  it('opens with its sync and its imports, and loses its write-ahead log', async () => {
    const [running, data] = [tempFolder(), tempFolder()];
    const connection = releasedDatabase(running);
    for (const name of ['gatewatch.db', 'gatewatch.db-wal'])
      copyFileSync(path.join(running, name), path.join(data, name));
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
    expect(existsSync(`${databaseFile()}-wal`)).toBe(false);
  });

  it('works while another connection keeps its log open, which a checkpoint then empties', async () => {
    const connection = releasedDatabase(chooseData());
    await openDatabase();
    expect(await findNote('pr-990007')).not.toBeNull();
    expect(statSync(`${databaseFile()}-wal`).size).toBeGreaterThan(0);
    checkpointDatabase();
    expect(statSync(`${databaseFile()}-wal`).size).toBe(0);
    connection.close();
  });
});
