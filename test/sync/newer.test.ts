import '../support/small-bundle';
import path from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { importFiles } from '@/lib/cli/import';
import { sync } from '@/lib/cli/sync';
import { findNote } from '@/lib/db/notes';
import { dataFingerprint } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { GATE_PAGES_FOLDER } from '@/lib/sources/gate-pages';
import { tempFolder } from '../support/cli';
import { chooseData } from '../support/database';
import { outputOf } from '../support/output';
import { changelog, commit, gitOn, writeFiles } from '../support/upstream';

const PAGE = `website/${GATE_PAGES_FOLDER}/Kettle.md`;
const OTHER_PAGE = `website/${GATE_PAGES_FOLDER}/SidecarContainers.md`;
const KEP = 'enhancements/keps/sig-node/7-kettles/kep.yaml';
const DATES = 'website/data/releases/schedule.yaml';
const DRAFT = 'sig-release/releases/release-1.33/release-notes-draft.json';
const CHANGELOG = 'kubernetes/CHANGELOG/CHANGELOG-1.33.md';

const ALPHA = '{stage: alpha, fromVersion: "1.32"}';
const PROMOTED = '{stage: alpha, fromVersion: "1.32", toVersion: "1.33"}, {stage: beta, fromVersion: "1.34"}';
const page = (stages, words, name = 'Kettle') => `---\ntitle: ${name}\nstages: [${stages}]\n---\n${words}\n`;
const kep = (title, beta) => `title: ${title}
owning-sig: sig-node
status: implementable
participating-sigs: [sig-apps]
milestone:
  alpha: v1.32
  beta: v${beta}
feature-gates:
  - name: Kettle
    components:
      - kubelet
      - kube-apiserver
`;
const dates = (end) => `schedules: [{release: "1.33", endOfLifeDate: ${end}}]`;
const draft = (...texts) => JSON.stringify({ ...texts.map((text, at) => ({ pr_number: 990_001 + at, text })) });

const NEWER = {
  [PAGE]: page(PROMOTED, 'Boils water. Whistles when done.'),
  [OTHER_PAGE]: page(ALPHA, 'Runs beside.', 'SidecarContainers'),
  [KEP]: kep('Whistling kettles', '1.35'),
  [DATES]: dates('2026-07-28'),
  [DRAFT]: draft('Kettles whistle.', 'Lids fit.'),
};
const OLDER = {
  [PAGE]: page(ALPHA, 'Heats water.'),
  [OTHER_PAGE]: page(ALPHA, 'Runs alongside.', 'SidecarContainers'),
  [KEP]: kep('Loud kettles', '1.34'),
  [DATES]: dates('2026-06-28'),
  [DRAFT]: draft('Kettles wistle.'),
};

const syncFrom = (from) => outputOf(() => sync({ from }));
const syncFiles = (files) => syncFrom(writeFiles(tempFolder(), files));
const descriptions = async () => (await currentSnapshot()).gates.flatMap(({ description }) => description ?? []);

/** A folder with a checkout of the website whose commit is of that year. */
function committed(year, files) {
  const folder = writeFiles(tempFolder(), files);
  commit(path.join(folder, 'website'), {});
  gitOn(`${year}-01-01`, path.join(folder, 'website'), 'commit', '--quiet', '--amend', '--no-edit');
  return folder;
}

describe('newer facts', () => {
  beforeEach(() => void chooseData());

  it('replace older ones, and are not replaced by them, with no help from git', async () => {
    await syncFiles(OLDER);
    expect((await syncFiles(NEWER)).stderr).not.toContain('Kept');
    expect(await descriptions()).toEqual(['Boils water. Whistles when done.', 'Runs beside.']);
    const newer = await dataFingerprint();

    const { stderr } = await syncFiles(OLDER);
    expect(await dataFingerprint()).toBe(newer);
    expect(stderr).toContain("website has an older version of: Kettle, SidecarContainers, 1.33's dates");
    expect(stderr).toContain('enhancements has an older version of: keps/sig-node/7-kettles');
    expect(stderr).toContain('sig-release has an older version of: pr-990001');
  });

  it("in the bundle take only the prose of an older checkout's", async () => {
    await syncFiles({ [OTHER_PAGE]: page('{stage: alpha, fromVersion: "1.28"}', 'Runs.', 'SidecarContainers') });
    expect(await descriptions()).toEqual(['Runs.']);
    expect((await currentSnapshot()).errata).toEqual([]);
  });

  it("go by git's dates where it has them, even a step back", async () => {
    await syncFrom(committed(2030, { [PAGE]: page(PROMOTED, 'Second.') }));
    expect((await syncFrom(committed(2029, { [PAGE]: page(PROMOTED, 'First.') }))).stderr).toContain('older version');
    expect(await descriptions()).toEqual(['Second.']);
    await syncFrom(committed(2031, { [PAGE]: page(ALPHA, 'Reverted.') }));
    expect(await descriptions()).toEqual(['Reverted.']);
  });

  it('outlive a file that is cut short anywhere', async () => {
    const notes =
      changelog('1.33', 990_005, 'Spouts pour.') + changelog('1.33', 990_006, 'Cups stack well.').split('\n').at(-2);
    const whole = { ...NEWER, [CHANGELOG]: `${notes}\n` };
    await syncFiles(whole);
    const before = await dataFingerprint();
    for (const lost of [3, 12, 30, 55, 75, 110, 125]) {
      const cut = [PAGE, KEP, DRAFT, CHANGELOG].map((file) => [file, whole[file].slice(0, -lost)]);
      const { stderr } = await syncFiles({ ...whole, ...Object.fromEntries(cut) });
      expect(await dataFingerprint(), `without the last ${lost} characters`).toBe(before);
      expect(stderr).toMatch(/Kept .*only a part of|Passed over website/);
    }
  });

  it("keep the release team's words before a changelog's, synced or imported", async () => {
    await syncFiles(NEWER);
    const folder = writeFiles(tempFolder(), { [CHANGELOG]: changelog('1.33', 990_001, 'Kettles hum.') });
    await syncFrom(folder);
    const { stdout } = await outputOf(() => importFiles([path.join(folder, CHANGELOG)], {}));
    expect(stdout).toContain('Kept the synced words of 1 of its notes.');
    expect((await findNote('pr-990001')).text).toBe('Kettles whistle.');
  });
});
