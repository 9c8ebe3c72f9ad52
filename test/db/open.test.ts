import '../support/small-bundle';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createClient } from '@libsql/client';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, it } from 'vitest';
import { connection } from '@/lib/db/client';
import { openDatabase } from '@/lib/db/open';
import { MANY_COMMANDS, runCli, tempFolder } from '../support/cli';
import { chooseData, newDatabase, snapshotIn } from '../support/database';
import { NEW_GATE, NEXT_MINOR, nextRelease, writeFiles } from '../support/upstream';

const fileIn = (data) => path.join(data, 'gatewatch.db');
const open = (data) => runCli(['import', '--list'], { data });

async function execute(data, sql) {
  const client = createClient(connection(fileIn(data)));
  await client.executeMultiple(sql);
  client.close();
  return data;
}

describe('opening the database', MANY_COMMANDS, () => {
  let sound;
  const holding = (bytes) => writeFiles(tempFolder(), { 'gatewatch.db': bytes });

  beforeAll(async () => {
    sound = readFileSync(fileIn(await newDatabase()));
  });

  it('works for three processes that start at once in a new folder', async () => {
    const data = path.join(tempFolder(), 'not yet #1', '100%');
    const results = await Promise.all([open(data), open(data), open(data)]);
    expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(Array(3).fill([0, '']));
    expect((await snapshotIn(data)).revision).toBe(1);
  });

  it.each([
    ['no database', () => holding('Some other file.\n'.repeat(300)), 'is damaged'],
    ['cut short', () => holding(sound.subarray(0, sound.length / 2)), 'is damaged'],
    ['overwritten in part', () => holding(Buffer.from(sound).fill(7, 40_000, 80_000)), 'is damaged'],
    ["another program's", () => execute(tempFolder(), 'CREATE TABLE recipes (name)'), 'is not a Gatewatch database'],
    [
      "a newer release's",
      () =>
        execute(holding(sound), "INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES (1, '', '9')"),
      'comes from a newer release',
    ],
  ])('refuses a file that is %s in one line, and leaves it untouched', async (_, make, cause) => {
    const data = await make();
    const before = readFileSync(fileIn(data));
    chooseData(data);
    const { message } = await openDatabase().catch((error) => error);
    expect(message.split('\n')).toEqual([expect.stringContaining(`${fileIn(data)} ${cause}`)]);
    expect(readFileSync(fileIn(data)).equals(before)).toBe(true);
  });

  it('names a data folder that cannot be written', async () => {
    const data = path.join(fileIn(holding('a file')), 'below');
    expect(await open(data)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.*Cannot write to .*below.*\n$/),
    });
  });

  it('leaves the file as it was when a migration fails', async () => {
    const data = await execute(holding(sound), "DELETE FROM _prisma_migrations WHERE migration_name LIKE '%_fields'");
    const before = readFileSync(fileIn(data));
    chooseData(data);
    await expect(openDatabase()).rejects.toThrow('already exists');
    expect(readFileSync(fileIn(data)).equals(before)).toBe(true);
  });
});

describe("the check's rules", MANY_COMMANDS, () => {
  const check = (data, to) => runCli(['check', '-', '--to', to], { data, input: `${NEW_GATE}=true` });

  it('need no data folder', async () => {
    const data = path.join(tempFolder(), 'unused');
    expect((await check(data, '1.33')).code).toBe(1);
    expect(existsSync(data)).toBe(false);
  });

  it('include synced releases, even when their file is missing or cut short, and follow a restored backup', async () => {
    const data = tempFolder();
    const saved = () => globSync('derived/*/rules.json', { cwd: data, absolute: true });
    const backup = fileIn(await newDatabase());
    await runCli(['sync', '--from', nextRelease()], { data });
    expect((await check(data, NEXT_MINOR)).code).toBe(0);

    rmSync(saved()[0]);
    expect((await check(data, NEXT_MINOR)).code).toBe(0);
    writeFileSync(saved()[0], '{"releases": [');
    expect((await check(data, NEXT_MINOR)).code).toBe(0);

    copyFileSync(backup, fileIn(data));
    expect((await check(data, NEXT_MINOR)).code).toBe(2);
  });
});
