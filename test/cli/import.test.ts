import { writeBundleFile } from '../support/small-bundle';
import { existsSync, readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fingerprintOf } from '@/lib/catalog/notes/imports';
import { importFiles } from '@/lib/cli/import';
import { findNote } from '@/lib/db/notes';
import { MANY_COMMANDS, runCli, tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';
import { articleFile, changelog, nextRelease, writeFiles } from '../support/upstream';

const fileOf = (name, content) => path.join(writeFiles(tempFolder(), { [name]: content }), name);
const importText = (name, content) => outputOf(() => importFiles([fileOf(name, content)], {}));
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

  it('takes a newer changelog, and loses nothing to an older one or to one that is cut short', async () => {
    chooseData();
    const section = (version, pr, text) => changelog('1.33', pr, text).replace('v1.33.0', `v${version}`);
    const older = section('1.33.0-rc.1', 990_007, 'Kettles wistle.');
    const newer = section('1.33.0-rc.2', 990_008, 'Lids fit.') + older.replace('wistle', 'whistle');
    const texts = () => Promise.all([990_007, 990_008].map(async (pr) => (await findNote(`pr-${pr}`)).text));
    await importText('CHANGELOG-1.33.md', older);
    expect((await importText('CHANGELOG-1.33.md', newer)).stdout).toMatch(/^Updated/);

    for (const [text, cause] of [
      [older, 'it ends at v1.33.0-rc.1, and the earlier one at v1.33.0-rc.2'],
      [newer.slice(0, newer.indexOf('whistle')), 'it is cut short'],
      [section('1.33.1', 990_009, 'Cups stack.'), 'it lacks the oldest entries'],
    ]) {
      expect((await importText('CHANGELOG-1.33.md', text)).stdout).toContain(cause);
      expect(await texts()).toEqual(['Kettles whistle.', 'Lids fit.']);
    }
    expect(await findNote('pr-990009')).not.toBeNull();
  });

  it('reads shortcodes as emoji, but not in code or in a name', async () => {
    const data = chooseData();
    const plain = '`:bug:`, system:key:x, 10:100:1, :constructor: and :no_such_code: stay.';
    await importText('tea.md', `# :tada: Kubernetes 1.33\n\n- :pencil:お茶:bug::+1: Here ${plain}\n`);
    const { articles, notes } = await snapshotIn(data);
    expect([articles[0].title, notes.at(-1).text]).toEqual(['🎉 Kubernetes 1.33', `📝お茶🐛👍 Here ${plain}`]);
  });

  it('shows emphasis and entities as their site does, and stores no colour codes', async () => {
    const data = chooseData();
    const kept = '`a_*b*_ &#35;`, kube_pod_*, *.example.com and [a_b](https://example.com/_x_?a&b) stay.';
    await importText(
      'tea.md',
      `# Kubernetes 1.33\n\n- \u001b[1;31m_Tea_\u001b[0m is **hot** (&#35;7 &amp; \\*): ${kept}\n`,
    );
    expect((await snapshotIn(data)).notes.at(-1)).toMatchObject({
      text: `Tea is hot (#7 & *): ${kept}`,
      textSource: 'Kubernetes 1.33',
    });
  });

  it('drops a note that a pre-release listed, once the release is out without it', async () => {
    chooseData();
    const alpha = changelog('1.33', 990_003, 'Lids are gone.').replace('# v1.33.0', '# v1.33.0-alpha.1');
    await importText('CHANGELOG-1.33.md', alpha);
    expect(await findNote('pr-990003')).not.toBeNull();
    await importText('CHANGELOG-1.33.md', `${changelog('1.33', 990_004, 'Cups stack.')}\n${alpha}`);
    expect([await findNote('pr-990003'), await findNote('pr-990004')]).toMatchObject([null, { text: 'Cups stack.' }]);
  });

  it('counts an edited copy of a bundled article as another, once', async () => {
    const opening = 'The kettle has learnt to whistle when its water comes to the boil';
    const fingerprints = [fingerprintOf(opening)];
    writeBundleFile('authored/articles.jsonl', [
      { slug: 'tea', title: 'Tea', release: '1.33', language: 'en', fingerprints },
    ]);
    onTestFinished(() => writeBundleFile('authored/articles.jsonl', []));
    const data = chooseData();
    for (const ending of ['loudly', 'softly', 'softly', 'loudly'])
      await importText('a.md', `- ${opening}, ${ending}.\n`);
    const { articles, notes } = await snapshotIn(data);
    const textOf = ({ slug }) => notes.find(({ article }) => article === slug).text;
    expect(articles.map((one) => [one.title, textOf(one)])).toEqual([
      ['Tea', `${opening}, loudly.`],
      ['Tea (edited)', `${opening}, softly.`],
    ]);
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
    [
      'HTML page. Open it',
      () => fileOf('page.txt', '<!-- saved -->\n<!DOCTYPE html>\n<title>Kubernetes 1.33</title>\n\nTea.'),
    ],
    ['HTML page. Open it', () => fileOf('part.txt', '<div><p>Kubernetes 1.33 brews tea.</p></div>')],
    ['no such file', () => path.join(tempFolder(), 'absent.md')],
    ['not a file', tempFolder],
    ['--release', () => fileOf('vague.md', '# News\n\n- Something changed in some release.\n')],
  ])('refuses a file by name, and imports none of the others: %s', async (cause, make) => {
    const [file, data] = [make(), chooseData()];
    const { message } = await importFiles([articleFile('bakers'), file], {}).catch((error) => error);
    expect(message).toContain(`${file}: `);
    expect(message).toContain(cause);
    expect(existsSync(path.join(data, 'gatewatch.db'))).toBe(false);
  });
});
