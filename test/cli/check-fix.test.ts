import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf, runCli } from '../support/cli';

const BEFORE = '\ufeff#!/bin/sh\r\nkubelet --feature-gates=PodHostIPs=true,NodeSwap=true --v=2\r\n';
const AFTER = '\ufeff#!/bin/sh\r\nkubelet --v=2\r\n';
const fix = (args, options) => runCli(['check', '--from', '1.31', '--to', '1.34', '--fix', ...args], options);

describe('gatewatch check --fix', () => {
  it('replaces the file behind a link, keeps its mode, and reports on what remains', async () => {
    const cwd = folderOf({ 'real.sh': BEFORE, 'other.sh': 'kube-proxy --feature-gates=NodeSwap=false\n' });
    const at = (name) => path.join(cwd, name);
    chmodSync(at('real.sh'), 0o770);
    symlinkSync('real.sh', at('link.sh'));
    const { code, stdout } = await fix(['link.sh', 'other.sh'], { cwd });
    expect(readFileSync(at('real.sh'), 'utf8')).toBe(AFTER);
    expect([statSync(at('real.sh')).mode & 0o777, lstatSync(at('link.sh')).isSymbolicLink()]).toEqual([0o770, true]);
    expect(readdirSync(cwd)).toHaveLength(3);
    expect(code).toBe(1);
    expect(stdout).toContain('link.sh: Deleted PodHostIPs=true from line 2.');
    expect(stdout).toContain('other.sh: Left NodeSwap=false. Deleting it changes');
  });

  it('prints the fixed standard input, and the report apart from it', async () => {
    const result = await fix([], { input: BEFORE });
    expect(result).toEqual({ code: 0, stdout: AFTER, stderr: expect.stringContaining('Deleted 2 settings') });
  });

  it('with --dry-run, changes nothing and prints a diff that git applies', async () => {
    const cwd = folderOf({ 'a b/up.sh': BEFORE });
    const read = () => readFileSync(path.join(cwd, 'a b/up.sh'), 'utf8');
    const { stdout } = await fix(['.', '--dry-run'], { cwd });
    expect(read()).toBe(BEFORE);
    execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd, input: stdout });
    expect(read()).toBe(AFTER);
  });

  it('needs --from', async () => {
    const result = await runCli(['check', '--to', '1.34', '--fix'], { input: BEFORE });
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('needs --from') });
  });
});
