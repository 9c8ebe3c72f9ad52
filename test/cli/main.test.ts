import { describe, expect, it } from 'vitest';
import { runCli } from '../support/cli';

describe('the command line', () => {
  it.each(['', 'brew', 'serve --port tea', 'serve --port 70000', 'check', 'show', 'import', 'import a.md --list'])(
    'exits with 2 on bad usage: gatewatch %s',
    async (line) => {
      const result = await runCli(line.split(' ').filter(Boolean));
      expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(/error|Usage/) });
    },
  );

  it('prints its help and version', async () => {
    expect(await runCli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('sync') });
    expect(await runCli(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  });

  it.each([[['\x1b[2J']], [['import', '\x1b[2J.md']]])('shows a terminal escape in %j as text', async (args) => {
    expect((await runCli(args)).stderr).toContain('\\u001b[2J');
  });
});
