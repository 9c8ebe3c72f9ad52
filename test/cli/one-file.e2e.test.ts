import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { GET as getHash } from '@/app/gatewatch.mjs.sha256/route';
import { GET as getFile } from '@/app/gatewatch.mjs/route';
import { oneFile } from '@/lib/queries/one-file';
import { describeData, describeStaleness } from '@/lib/text/data-date';
import { bundledCatalog } from '../support/catalog';
import { folderOf, runCli } from '../support/cli';
import { chooseData } from '../support/database';
import { loadedData } from '../support/site';

const ORIGIN = 'https://gates.example';
const fixtures = (folder) => path.resolve(import.meta.dirname, '..', folder);
const get = async (handler) => (await handler(new Request(ORIGIN), { params: Promise.resolve({}) })).text();

let served;
beforeAll(async () => {
  chooseData(loadedData());
  vi.stubEnv('GATEWATCH_ORIGIN', ORIGIN);
  served = await get(getFile);
});

/** Runs it from a folder that holds nothing else. */
function runAlone(code, args, options = {}) {
  const folder = folderOf({ 'gatewatch.mjs': code });
  return runCli(args, { cwd: folder, command: [process.execPath, path.join(folder, 'gatewatch.mjs')], ...options });
}
const runInstalled = (args, options) => runCli(args, { env: { GATEWATCH_ORIGIN: ORIGIN }, ...options });

test('is under 2 MB, has the published hash, and holds nothing of the database or of sync', async () => {
  expect(Buffer.byteLength(served)).toBeLessThan(2e6);
  expect(await get(getHash)).toBe(`${createHash('sha256').update(served).digest('hex')}  gatewatch.mjs\n`);
  expect(served).toContain('// node_modules/yaml/LICENSE');
  expect(/prisma|libsql|GATEWATCH_DATA/i.exec(served)).toBeNull();
});

test('has the same bytes from another database of the same data, on another day', async () => {
  chooseData(loadedData());
  vi.setSystemTime('2031-01-01');
  const again = await get(getFile).finally(() => vi.useRealTimers());
  expect(again === served).toBe(true);
});

test.concurrent.for([
  ['check', fixtures('check/fixtures'), '--from=1.30', '--to=1.35', '--format=json'],
  ['check', fixtures('check/fixtures/configs'), '--to=1.33'],
  ['can-i-use', fixtures('can-i-use/fixtures/manifests'), '--on=1.28...1.34', '--format=sarif'],
])('answers as the installed command does (%#)', async (args, { expect }) => {
  const cwd = folderOf({});
  const [alone, installed] = await Promise.all([runAlone(served, args, { cwd }), runInstalled(args, { cwd })]);
  expect(alone).toEqual({ ...installed, code: 1, stderr: expect.stringContaining('The data was never synced') });
  expect(alone.stdout).toContain(`${ORIGIN}/gates/`);
});

test.for([['check', '--to=1.33'], ['can-i-use']])('%s does not read the file itself', async ([command, ...args]) => {
  const { stdout } = await runAlone(served, [command, '.', ...args]);
  expect(stdout).toMatch(/Nothing/);
  expect(stdout).not.toContain('gatewatch.mjs');
});

test('fixes a file', async () => {
  const cwd = folderOf({
    'kubelet.yaml': 'kind: KubeletConfiguration\nfeatureGates:\n  PodHostIPs: true\n  ImageVolume: true\n',
  });
  const { code } = await runAlone(served, ['check', 'kubelet.yaml', '--from=1.31', '--to=1.32', '--fix'], { cwd });
  expect(readFileSync(path.join(cwd, 'kubelet.yaml'), 'utf8')).toBe(
    'kind: KubeletConfiguration\nfeatureGates:\n  ImageVolume: true\n',
  );
  expect(code).toBe(0);
});

test('sends people to its site for a release that it lacks', async () => {
  const { code, stderr } = await runAlone(served, ['check', '--to=1.99']);
  expect(code).toBe(2);
  expect(stderr.trimEnd().split('\n').at(-1)).toMatch(/lacks Kubernetes 1\.99.*gates\.example\/gatewatch\.mjs/);
  expect(stderr).not.toContain('gatewatch sync');
});

test('keeps awkward text in its data as text, and warns of an old sync', async () => {
  const gist = 'Quotes " \' ` ${1} \\ */ </script> $& \u2028 and 昇格';
  const catalog = bundledCatalog();
  const notes = catalog.notes.map((note) => ({ ...note, gist }));
  const code = oneFile({ ...catalog, notes, syncedAt: '2020-02-03T04:05:06.000Z' }, ORIGIN);
  const { stdout, stderr } = await runAlone(code, ['check', '--from=1.32', '--to=1.33', '--format=json'], {
    input: 'ImageVolume=true',
  });
  expect(JSON.parse(stdout).plan[0].notes[0].gist).toBe(gist);
  expect(stderr).toMatch(/^gatewatch: The data was synced on 2020-02-03.*\ngatewatch: warning: The data is stale/);
});

describe('the data’s date', () => {
  const releases = [{ version: '1.37', date: '2026-08-26' }];
  const upcoming = [{ version: '1.38', date: '2026-12-16' }];

  test('is that of its newest release until it is synced', () => {
    expect(describeData({ releases, syncedAt: null })).toBe(
      'The data was never synced, and reaches Kubernetes 1.37 of 2026-08-26.',
    );
  });

  test.each([
    [null, '2026-10-25', null],
    [null, '2026-10-26', 'The data is stale: it is 61 days old.'],
    ['2026-12-10T23:00:00Z', '2026-12-15', null],
    ['2026-12-10T23:00:00Z', '2026-12-17', 'The data is stale: it lacks Kubernetes 1.38, which was due on 2026-12-16.'],
    ['2026-12-17T01:00:00Z', '2026-12-27', null],
  ])('synced at %s, on %s: %s', (syncedAt, today, warning) => {
    expect(describeStaleness({ releases, upcoming, syncedAt }, today)).toBe(warning);
  });
});
