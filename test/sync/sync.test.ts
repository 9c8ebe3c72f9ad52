import '../support/small-bundle';
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { sync } from '@/lib/cli/sync';
import { findNote } from '@/lib/db/notes';
import { hashPaths } from '@/lib/hash-paths';
import { cellAt } from '@/lib/lifecycle/state';
import { addMinors } from '@/lib/lifecycle/version';
import { FEATURE_LIST_PATHS } from '@/lib/sources/feature-list';
import { bundledCatalog } from '../support/catalog';
import { MANY_COMMANDS, runCli, tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';
import * as upstream from '../support/upstream';

const { commit, gatePage, git, NEW_GATE, NEXT_MINOR, nextFeatureList, nextRelease, remotes, writeFiles } = upstream;

function syncFrom(from, data) {
  chooseData(data);
  return outputOf(() => sync({ from }));
}

describe('sync --from', MANY_COMMANDS, () => {
  it('brings a new release with its gates, date, prose and notes, and changes nothing the second time', async () => {
    const [folder, data] = [nextRelease(), tempFolder()];
    const kept = upstream.listableGates();
    const [removed] = Object.keys(kept);
    delete kept[removed];
    const list = upstream.featureList(
      { ...kept, [NEW_GATE]: { stage: 'beta', default: true, locked: false } },
      FEATURE_LIST_PATHS[1],
    );
    const repository = path.join(folder, 'kubernetes');
    git(repository, 'rm', '--quiet', FEATURE_LIST_PATHS[0]);
    commit(repository, list, `v${NEXT_MINOR}.1`);
    commit(repository, nextFeatureList('ga'), `v${NEXT_MINOR}.2-rc.0`, `v${addMinors(NEXT_MINOR, 1)}.0-alpha.1`);
    const untouched = hashPaths(folder, ['.']);

    const { stdout } = await syncFrom(folder, data);
    expect(stdout).toContain(`New releases: ${NEXT_MINOR}\n`);
    expect(stdout).toContain(`New gates: ${NEW_GATE}\n`);
    expect(stdout).toMatch(new RegExp(`Removed gates: .*${removed}`));
    expect(hashPaths(folder, ['.'])).toBe(untouched);

    const { releases, gate, revision } = await snapshotIn(data);
    expect(releases.at(-1)).toMatchObject({ version: NEXT_MINOR, date: upstream.TAG_DATE, basis: 'source' });
    expect(gate(NEW_GATE)).toMatchObject({ description: 'Lets a node brew tea.', history: [{ stage: 'beta' }] });
    expect(gate(removed).removedIn).toBe(NEXT_MINOR);
    expect(cellAt(gate('WatchListClient'), NEXT_MINOR)).toMatchObject({
      basis: 'provisional',
      carriedFrom: expect.any(String),
    });
    expect((await findNote('pr-990001')).links).toMatchObject([{ gate: NEW_GATE }]);

    expect((await syncFrom(folder, data)).stdout).toContain('nothing changed');
    expect((await snapshotIn(data)).revision).toBe(revision);
  });

  it('lets no tag redate a release that has a date', async () => {
    const [folder, data] = [tempFolder(), tempFolder()];
    const { version, date } = bundledCatalog().releases.at(-1);
    commit(path.join(folder, 'kubernetes'), nextFeatureList(), `v${version}.0`, `v${NEXT_MINOR}.0`);
    await syncFrom(folder, data);
    expect((await snapshotIn(data)).releases.slice(-2).map((release) => release.date)).toEqual([
      date,
      upstream.TAG_DATE,
    ]);
  });

  it('reads a bare repository, changelogs included', async () => {
    const [folder, data] = [tempFolder(), tempFolder()];
    git(folder, 'clone', '--quiet', '--bare', path.join(nextRelease(), 'kubernetes'), 'kubernetes');
    await syncFrom(folder, data);
    expect((await snapshotIn(data)).gate(NEW_GATE)).toBeDefined();
    expect((await findNote('pr-990001')).text).toContain(NEW_GATE);
  });

  it.each([
    ['--no-tags', [], 'git fetch --tags', true],
    ['--filter=blob:none', [], 'partial clone lacks', true],
    ['--filter=tree:0', ['--bare'], 'partial clone lacks', false],
  ])('reads what a %s clone has, names what it lacks, and does not change it', async (flag, more, advice, hasNotes) => {
    const origin = path.join(nextRelease(), 'kubernetes');
    commit(origin, nextFeatureList('beta'));
    const [folder, data] = [tempFolder(), tempFolder()];
    writeFiles(path.join(folder, 'website'), gatePage('Kettle', 'Boils.'));
    git(folder, 'clone', '--quiet', flag, ...more, pathToFileURL(origin).href, 'kubernetes');
    const untouched = hashPaths(folder, ['.']);
    const { stdout, stderr } = await syncFrom(folder, data);
    expect([stdout, stderr]).toEqual([expect.stringContaining('Synced.'), expect.stringContaining(advice)]);
    expect(Boolean(await findNote('pr-990001'))).toBe(hasNotes);
    expect(hashPaths(folder, ['.'])).toBe(untouched);
  });

  it('keeps what earlier syncs stored when a folder is empty, partial or malformed', async () => {
    const data = tempFolder();
    await syncFrom(nextRelease(), data);
    const before = await snapshotIn(data);

    for (const folder of [
      tempFolder(),
      writeFiles(tempFolder(), { 'website/README': '' }),
      path.join(data, 'absent'),
    ]) {
      await expect(syncFrom(folder, data)).rejects.toThrow(/Nothing was changed\.$/);
    }
    expect((await snapshotIn(data)).revision).toBe(before.revision);

    const partial = tempFolder();
    const [brokenPage] = Object.keys(gatePage('Broken', ''));
    writeFiles(path.join(partial, 'website'), {
      ...gatePage('SidecarContainers', 'Other words.'),
      [brokenPage]: '---\n[',
    });
    commit(path.join(partial, 'kubernetes'), { [FEATURE_LIST_PATHS[0]]: '- name: Cut' }, `v${NEXT_MINOR}.3`);
    const { stderr } = await syncFrom(partial, data);
    expect(stderr).toMatch(/Passed over website\/.*Broken\.md/);
    expect(stderr).toContain(`Passed over kubernetes at v${NEXT_MINOR}.3`);
    const after = await snapshotIn(data);
    expect(after.gate(NEW_GATE)).toEqual(before.gate(NEW_GATE));
    expect(after.gate('SidecarContainers').description).toBe('Other words.');
  });

  it('takes turns when run twice at once', async () => {
    const [folder, data] = [nextRelease(), tempFolder()];
    const results = await Promise.all([1, 2].map(() => runCli(['sync', '--from', folder], { data })));
    expect(results.map(({ stdout }) => stdout.split(/[.:]/)[0]).sort()).toEqual(['Already up to date', 'Synced']);
    expect((await snapshotIn(data)).revision).toBe(2);
  });
});

describe('sync from remotes', MANY_COMMANDS, () => {
  it('makes shallow, sparse checkouts, updates them, and survives going offline', async () => {
    const [{ remote, env }, data] = [remotes(), tempFolder()];
    const first = await runCli(['sync'], { data, env });
    expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('[5/5] Fetching kubernetes/kubernetes') });
    const website = path.join(data, 'cache/website');
    expect(readdirSync(website).sort()).toEqual(['.git', 'content']);
    expect(git(website, 'rev-list', '--count', 'HEAD')).toBe('1\n');
    expect(git(website, 'rev-list', '--objects', '--missing=print', 'HEAD')).toMatch(/^\?/m);
    expect((await snapshotIn(data)).releases.at(-1)).toMatchObject({ version: NEXT_MINOR, date: upstream.TAG_DATE });
    expect(await findNote('pr-990001')).not.toBeNull();

    commit(remote('kubernetes/website'), gatePage(NEW_GATE, 'Lets a node brew coffee.'));
    commit(remote('kubernetes/kubernetes'), nextFeatureList('beta'), `v${addMinors(NEXT_MINOR, 1)}.0`);
    renameSync(remote('kubernetes/sig-release'), remote('away'));
    const offline = await runCli(['sync'], { data, env });
    expect(offline.code).toBe(1);
    expect(offline.stderr).toMatch(/gatewatch: Could not fetch kubernetes\/sig-release: .*Nothing was changed\.\n$/);
    expect((await snapshotIn(data)).gate(NEW_GATE).description).toBe('Lets a node brew tea.');

    renameSync(remote('away'), remote('kubernetes/sig-release'));
    expect((await runCli(['sync'], { data, env })).code).toBe(0);
    expect((await snapshotIn(data)).gate(NEW_GATE)).toMatchObject({
      description: 'Lets a node brew coffee.',
      history: [{ stage: 'alpha' }, { stage: 'beta' }],
    });
  });

  it("follows git's insteadOf, and clears up after a sync that was killed", async () => {
    const data = writeFiles(tempFolder(), { 'sync.running': '' });
    const unfinished = path.join(data, 'cache/unfinished-1-website');
    mkdirSync(unfinished, { recursive: true });
    const missing = `${tempFolder()}/`;
    const env = {
      GATEWATCH_GIT_BASE: missing,
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${remotes().base}/.insteadOf`,
      GIT_CONFIG_VALUE_0: missing,
    };
    expect(await runCli(['sync'], { data, env })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('interrupted'),
    });
    expect([existsSync(unfinished), existsSync(path.join(data, 'sync.running'))]).toEqual([false, false]);
  });
});
