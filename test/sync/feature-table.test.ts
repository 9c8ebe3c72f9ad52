import '../support/small-bundle';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { sync } from '@/lib/cli/sync';
import { cellAt } from '@/lib/lifecycle/state';
import { FEATURE_TABLE_PATH, parseFeatureTable } from '@/lib/sources/feature-table';
import { addRelease } from '@/lib/sync/add-release';
import { observe } from '@/lib/sync/observe';
import { tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';
import { commit, featureList, git } from '../support/upstream';

const on = (minor) => `:ballot_box_with_check:&nbsp;${minor}+`;
const TABLE = `# Gates

| Feature | Enabled | Locked | Alpha | Beta | GA | Deprecated | Dependencies | Links |
|---|---|---|---|---|---|---|---|---|
| ClientsSip | ${on('1.34')} |  |  | 1.34– |  |  |  | [code](https://example.com) |
| CustomLid |  |  | 1.34– |  |  |  |  | [code](https://example.com) |
| Kettle | ${on('1.30')} |  | 1.29 | 1.30– |  |  | CustomLid<br>SidecarContainers | [code](https://example.com) |
| Later |  |  | 1.35– |  |  |  |  | [code](https://example.com) |
| SidecarContainers | ${on('1.29')} |  | 1.28 | 1.29– |  |  |  | [code](https://example.com) |
| WatchListClient | ${on('1.32')} | :closed_lock_with_key:&nbsp;1.34+ |  | 1.30–1.33 | 1.34– |  |  | [code](https://example.com) |
`;
const alpha = { stage: 'alpha', default: false, locked: false };
const beta = { stage: 'beta', default: true, locked: false };
const LIST = { Kettle: { ...beta, default: false }, Lid: alpha, SidecarContainers: beta };
const FILES = { ...featureList(LIST), [FEATURE_TABLE_PATH]: TABLE };

function observed(previous, text = TABLE, list = LIST) {
  const known = {
    observations: [{ version: '1.33.0', basis: 'binary', gates: previous }],
    gates: [],
    listed: new Map(),
  };
  const table = parseFeatureTable(text, '1.34.0');
  return observe({ version: '1.34.0', list: new Map(Object.entries(list)), table }, known).gates;
}

describe('feature_list.md', () => {
  it("gives real names, client-go's gates and dependencies, but no default that the list has", () => {
    expect(observed({ WatchListClient: beta, ClientsSlurp: beta })).toEqual({
      ClientsSip: { ...beta, unlisted: true },
      CustomLid: alpha,
      Kettle: { ...beta, default: false, requires: ['CustomLid', 'SidecarContainers'] },
      SidecarContainers: beta,
      WatchListClient: { stage: 'ga', default: true, locked: true, unlisted: true },
    });
  });

  it('does not turn on a gate that was seen turned off since', () => {
    const { ClientsSip } = observed({ ClientsSip: { ...beta, default: false } }, TABLE.replace(on('1.34'), on('1.31')));
    expect(ClientsSip).toMatchObject({ default: false, carriedFrom: '1.33.0' });
  });

  it('names a new gate whose identifier is spelled quite differently', () => {
    const { Lid, ...others } = LIST;
    expect(Object.keys(observed({}, TABLE, { ...others, Cover: Lid }))).toEqual(Object.keys(observed({})));
  });

  it('reads the same with CRLF and a byte-order mark', () => {
    expect(observed({}, `\uFEFF${TABLE.replaceAll('\n', '\r\n')}`)).toEqual(observed({}));
  });

  it.each(['', TABLE.split('| Later')[0], TABLE.split('1.30–1.33')[0], TABLE.replace('1.29–', 'soon')])(
    'is refused unless it is whole (%#)',
    (text) => expect(() => observed({}, text)).toThrow(),
  );

  it('is used by sync, and a later tag without it removes none of its gates', async () => {
    const [folder, data] = [tempFolder(), chooseData()];
    const repository = commit(path.join(folder, 'kubernetes'), FILES, 'v1.34.0');
    git(repository, 'rm', '--quiet', FEATURE_TABLE_PATH);
    commit(repository, {}, 'v1.35.0');
    await outputOf(() => sync({ from: folder }));
    const { gate } = await snapshotIn(data);
    expect(cellAt(gate('WatchListClient'), '1.34')).toMatchObject({ stage: 'ga', basis: 'source', carriedFrom: null });
    expect(cellAt(gate('Kettle'), '1.34')).toMatchObject({
      requires: ['CustomLid', 'SidecarContainers'],
      requiresCarriedFrom: null,
    });
    expect(cellAt(gate('WatchListClient'), '1.35').carriedFrom).toBe('1.34.0');
  });

  it.each(['No table.', TABLE.split('| Later')[0]])(
    'is passed over when faulty, and the list serves (%#)',
    async (text) => {
      const [folder, data] = [tempFolder(), chooseData()];
      commit(path.join(folder, 'kubernetes'), { ...FILES, [FEATURE_TABLE_PATH]: text }, 'v1.34.0');
      expect((await outputOf(() => sync({ from: folder }))).stderr).toContain('v1.34.0: feature_list.md: it ');
      expect(cellAt((await snapshotIn(data)).gate('WatchListClient'), '1.34').carriedFrom).toBe('1.33.0');
    },
  );

  it('is used by `npm run observe`', async () => {
    const { file } = await addRelease(commit(tempFolder(), FILES, 'v1.34.0'), '1.34.0');
    expect(JSON.parse(readFileSync(file, 'utf8')).gates).toEqual(observed({}));
  });
});
