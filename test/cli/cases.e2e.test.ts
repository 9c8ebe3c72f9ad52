import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';

const CASES = path.join(import.meta.dirname, 'fixtures/cases');

const filesIn = (cwd) =>
  Object.fromEntries(
    globSync('**', { cwd, dot: true }).map((file) => [file, readFileSync(path.join(cwd, file), 'latin1')]),
  );

// Each entry of a group's expected.json (model-labelled) is a command, run in a copy of the group's folder.
describe.each(readdirSync(CASES))('%s', (group) => {
  const cases = JSON.parse(readFileSync(path.join(CASES, group, 'expected.json'), 'utf8'));

  test.each(cases)('$why', async ({ args, exit = [0, 1], mentions = [], lacks = [], ...after }) => {
    const cwd = tempFolder();
    cpSync(path.join(CASES, group), cwd, { recursive: true });
    const before = filesIn(cwd);
    const { code, stdout, stderr } = await runCli(args, { cwd });
    const says = (words) => (stdout + stderr).toLowerCase().includes(words.toLowerCase());
    expect(exit).toContain(code);
    expect([mentions.filter((words) => !says(words)), lacks.filter(says)]).toEqual([[], []]);

    const files = filesIn(cwd);
    if (after.unchanged) expect(files).toEqual(before);
    const edited = files[after.file ?? args.find((argument) => argument in files)];
    for (const words of after.keeps ?? []) expect(edited).toContain(words);
    for (const words of after.never ?? []) expect(edited).not.toContain(words);
  });
});
