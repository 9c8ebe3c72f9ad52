import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MANY_COMMANDS, runCli, tempFolder } from '../support/cli';
import { hasShared, sharedPath } from '../support/shared';

interface Case {
  args: string[];
  exit?: number[];
  mentions?: string[];
  lacks?: string[];
}

describe.skipIf(!hasShared)('the shared cases', () => {
  test.each([
    ['workloads', /^(?:can-i-use|check)$/],
    ['reading', /^can-i-use$/],
  ])('of %s come out right', MANY_COMMANDS, async (group, commands) => {
    const [cwd, data] = [sharedPath('samples/cases', group), tempFolder()];
    const all: Case[] = JSON.parse(readFileSync(`${cwd}/expected.json`, 'utf8'));
    const cases = all.filter(({ args }) => commands.test(args[0]!));
    expect(cases.length).toBeGreaterThan(5);
    for (const { args, exit = [0, 1], mentions = [], lacks = [] } of cases) {
      const { code, stdout, stderr } = await runCli(args, { cwd, data, env: { NO_COLOR: '1' } });
      const has = (words: string) => (stdout + stderr).toLowerCase().includes(words.toLowerCase());
      expect(exit, args.join(' ')).toContain(code);
      expect([...mentions.filter((words) => !has(words)), ...lacks.filter(has)], args.join(' ')).toEqual([]);
    }
  });
});
