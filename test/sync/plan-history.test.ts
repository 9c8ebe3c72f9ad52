import '../support/small-bundle';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { sync } from '@/lib/cli/sync';
import { tempFolder } from '../support/cli';
import { chooseData, snapshotIn } from '../support/database';
import { outputOf } from '../support/output';
import { git, gitOn, writeFiles } from '../support/upstream';

function revise(repository, date, beta, title = 'Teapots') {
  const yaml = `title: ${title}\nowning-sig: sig-node\nmilestone:\n  alpha: "v1.33"\n  beta: "v${beta}"\n`;
  git(writeFiles(repository, { 'keps/sig-node/8-teapots/kep.yaml': yaml }), 'init', '--quiet');
  git(repository, 'config', 'uploadpack.allowFilter', 'true');
  git(repository, 'add', '--all');
  gitOn(date, repository, 'commit', '--quiet', '--message=Revise');
}

function history() {
  const repository = path.join(tempFolder(), 'enhancements');
  revise(repository, '2031-01-10', '1.34');
  revise(repository, '2031-02-10', '1.34', 'Better teapots');
  revise(repository, '2031-03-10', '1.35');
  return repository;
}

function cloneOf(repository, flag) {
  const folder = tempFolder();
  git(folder, 'clone', '--quiet', flag, pathToFileURL(repository).href, 'enhancements');
  return folder;
}

async function revisionsAfterSync(from, data) {
  chooseData(data);
  await outputOf(() => sync({ from }));
  const { planRevisions } = await snapshotIn(data);
  return planRevisions.map(({ date, commit, milestones }) => `${date} ${milestones.at(-1).release} ${commit.length}`);
}

test('sync takes revisions from history, adds what a shallow clone shows later, and never loses one', async () => {
  const [repository, data] = [history(), tempFolder()];
  const fromHistory = ['2031-01-10 1.34 12', '2031-03-10 1.35 12'];
  expect(await revisionsAfterSync(path.dirname(repository), data)).toEqual(fromHistory);
  expect(await revisionsAfterSync(cloneOf(repository, '--depth=1'), data)).toEqual(fromHistory);

  revise(repository, '2031-04-10', '1.36');
  const shallow = cloneOf(repository, '--depth=1');
  const all = [...fromHistory, '2031-04-10 1.36 0'];
  expect([await revisionsAfterSync(shallow, data), await revisionsAfterSync(shallow, data)]).toEqual([all, all]);
});

test('a blobless clone gives the plan as it is now', async () => {
  expect(await revisionsAfterSync(cloneOf(history(), '--filter=blob:none'), tempFolder())).toEqual([
    '2031-03-10 1.35 0',
  ]);
});
