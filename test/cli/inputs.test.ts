import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, existsSync, openSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { runCheck } from '@/lib/check/check';
import { mayHoldSettings } from '@/lib/input/read';
import { LIMITS } from '@/lib/input/limits';
import { summaryOf } from '@/lib/check/report/summary';
import { readInputs } from '@/lib/cli/inputs';
import { rules } from '../check/support';
import { CLI, folderOf, runCli, tempFolder } from '../support/cli';

const FLAG = 'kubelet --feature-gates=MemoryQoS=true\n';
const DEEP = '['.repeat(500);

async function checked(folder, exclude?) {
  const { inputs, notices } = await readInputs([folder], { isRelevant: mayHoldSettings, exclude });
  const report = runCheck(inputs, { to: '1.34' }, rules());
  report.notices.push(...notices);
  const names = (items) => items.map(({ file }) => path.relative(folder, file));
  const unread = names(report.notices.filter((notice) => notice.unread));
  return { judged: names(report.findings), unread, summary: summaryOf(report) };
}

describe('a folder', () => {
  it('is checked whatever else it holds', async () => {
    const folder = folderOf({
      'a [1] {x}/*.sh': FLAG,
      'list.txt': 'MemoryQoS=true,KMSv1=false\n',
      'deep.json': DEEP,
      'late.dat': `${'padding\n'.repeat(9000)}\0`,
      'notes.txt': Buffer.from('\ufeffnothing here', 'utf16le'),
      kubelet: `\x7fELF\x02\x01\0${FLAG}`,
      'disk.img': '\x01',
    });
    truncateSync(path.join(folder, 'disk.img'), 2 * LIMITS.inputBytes);
    expect(await checked(folder)).toMatchObject({ judged: ['a [1] {x}/*.sh', 'list.txt', 'list.txt'], unread: [] });
  });

  it('names each config that it cannot read, and judges the rest', async () => {
    const folder = folderOf({
      'deep.yaml': `featureGates: {}\na: ${DEEP}`,
      'good.sh': FLAG,
      'huge.log': FLAG,
      'utf16.sh': Buffer.from(`\ufeff# 、設定\n${FLAG}`, 'utf16le'),
    });
    appendFileSync(path.join(folder, 'huge.log'), Buffer.alloc(LIMITS.inputBytes, ' '));
    symlinkSync('gone', path.join(folder, 'dangling.yaml'));
    symlinkSync('gone', path.join(folder, 'result'));
    expect(await checked(folder)).toEqual({
      judged: ['good.sh', 'utf16.sh'],
      unread: ['deep.yaml', 'dangling.yaml', 'huge.log'],
      summary: expect.stringMatching(/^Incomplete: 3 files could not be read/),
    });
  });

  it.skipIf(process.platform !== 'linux')('reads a file whose name is not UTF-8', async () => {
    const folder = tempFolder();
    writeFileSync(Buffer.concat([Buffer.from(folder), Buffer.from('/caf\xe9.sh', 'latin1')]), FLAG);
    expect(await checked(folder)).toMatchObject({ judged: ['caf\ufffd.sh'], unread: [] });
  });

  // Root may read anything.
  it.skipIf(process.getuid?.() === 0)('names the files and folders that it may not read', async () => {
    const folder = folderOf({ 'a/b.sh': FLAG, 'c.yaml': FLAG, 'ca.key': '' });
    const setModes = (mode) => ['a', 'c.yaml', 'ca.key'].forEach((name) => chmodSync(path.join(folder, name), mode));
    setModes(0);
    const { unread } = await checked(folder).finally(() => setModes(0o700));
    expect(unread).toEqual(['a', 'c.yaml']);
  });

  it('counts a file once, under its own name, however many links lead to it', async () => {
    const folder = folderOf({ 'real/z.sh': FLAG });
    symlinkSync('real/z.sh', path.join(folder, 'a.sh'));
    symlinkSync('real', path.join(folder, 'again'));
    symlinkSync('..', path.join(folder, 'real/up'));
    symlinkSync(folderOf({ 'b.sh': FLAG }), path.join(folder, 'outside'));
    expect(await checked(folder)).toMatchObject({ judged: ['real/z.sh', 'outside/b.sh'], unread: [] });
  });

  it.each([
    [['vendor'], ['a.sh', 'old.log']],
    [['x/vendor/'], ['a.sh', 'old.log']],
    [['./x/**'], ['a.sh', 'old.log']],
    [['*.{log,txt}', 'b.sh'], ['a.sh']],
  ])('leaves out %j', async (globs, judged) => {
    const folder = folderOf({ 'a.sh': FLAG, 'old.log': FLAG, 'x/vendor/b.sh': FLAG });
    expect(await checked(folder, globs)).toMatchObject({ judged });
  });
});

describe('the exit code', () => {
  const code = async (args, options?) => (await runCli(['check', '--to', '1.34', ...args], options)).code;

  it('is 2 with an unread config, unless that is excluded', async () => {
    const cwd = folderOf({ 'a.sh': FLAG, 'b.sh': Buffer.from(FLAG, 'utf16le') });
    expect([await code(['.'], { cwd }), await code(['--exclude', 'b.*', '.'], { cwd })]).toEqual([2, 0]);
  });

  it('is 2 for empty input under --strict', async () => {
    expect([await code(['--strict'], { input: '\n' }), await code([])]).toEqual([2, 0]);
  });

  it.skipIf(!existsSync('/dev/full'))('is 2 when the output cannot be written', () => {
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'check', '--to', '1.34'], {
      input: FLAG,
      stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'],
      env: { ...process.env, GATEWATCH_DATA: tempFolder() },
    });
    expect([status, String(stderr)]).toEqual([2, 'gatewatch: Cannot write the output: no space left on device.\n']);
  });
});
