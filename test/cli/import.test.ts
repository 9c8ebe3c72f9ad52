import { existsSync, readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { findNote } from '@/lib/db/notes';
import { MANY_COMMANDS, runCli, tempFolder } from '../support/cli';
import { snapshotIn } from '../support/database';
import { articleFile, changelog, nextRelease, writeFiles } from '../support/upstream';

const fileOf = (name, content) => path.join(writeFiles(tempFolder(), { [name]: content }), name);
const importedIn = async (data) => (await snapshotIn(data)).articles.filter(({ bundled }) => !bundled);

describe('gatewatch import', MANY_COMMANDS, () => {
  it('adds an article once, keeps it through a sync, lists it and removes it', async () => {
    const data = tempFolder();
    const run = (...args) => runCli(['import', ...args], { data });
    const file = articleFile('bakers');
    expect((await run(file, '--url', 'https://example.com/bakers')).stdout).toMatch(/^Imported .*linked to 1 gate\n$/);
    const { revision } = await snapshotIn(data);

    const resaved = fileOf('copy.md', `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    expect((await run(resaved)).stdout).toContain('already imported');
    expect((await snapshotIn(data)).revision).toBe(revision);

    await runCli(['sync', '--from', nextRelease()], { data });
    const [article, ...others] = await importedIn(data);
    expect([article, others]).toMatchObject([{ release: '1.33', url: 'https://example.com/bakers' }, []]);
    expect((await run('--list')).stdout).toBe(`${article.slug}  bakers.md  article on 1.33, 2 entries\n`);

    expect(await run('--remove', article.slug, 'unknown')).toMatchObject({ code: 1, stdout: '' });
    expect(await importedIn(data)).toHaveLength(1);
    expect((await run('--remove', article.slug)).code).toBe(0);
    expect(await importedIn(data)).toEqual([]);
  });

  it('loses neither of two imports that run at once', async () => {
    const data = tempFolder();
    const files = [articleFile('bakers'), fileOf('CHANGELOG-1.33.md', changelog('1.33', 990_007, 'Kettles whistle.'))];
    await Promise.all(files.map((file) => runCli(['import', file], { data })));
    expect(await importedIn(data)).toHaveLength(1);
    expect((await findNote('pr-990007')).text).toBe('Kettles whistle.');
  });

  function oversized() {
    const file = fileOf('large.md', '');
    truncateSync(file, 20 * 2 ** 20 + 1);
    return file;
  }

  it.each([
    ['larger than 20 MB', oversized],
    ['not UTF-8 text', () => fileOf('logo.png', Buffer.from([0x89, 0x50, 0xff, 0xfe]))],
    ['not UTF-8 text', () => fileOf('wide.txt', Buffer.from('- A note', 'utf16le'))],
    ['no such file', () => path.join(tempFolder(), 'absent.md')],
    ['not a file', tempFolder],
    ['--release', () => fileOf('vague.md', '# News\n\n- Something changed in some release.\n')],
  ])('refuses a file by name, and imports none of the others: %s', async (cause, make) => {
    const [file, data] = [make(), tempFolder()];
    const { code, stderr } = await runCli(['import', articleFile('bakers'), file], { data });
    expect(code).toBe(1);
    expect(stderr).toContain(`gatewatch: ${file}: `);
    expect(stderr).toContain(cause);
    expect(existsSync(path.join(data, 'gatewatch.db'))).toBe(false);
  });
});
