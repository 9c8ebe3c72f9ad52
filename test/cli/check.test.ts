import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { bundledCatalog } from '../support/catalog';
import { folderOf, runCli, tempFolder } from '../support/cli';

const FIXTURES = path.resolve(import.meta.dirname, '../check/fixtures');
const gatewatchCheck = (args, options = {}) => runCli(['check', ...args], { env: { NO_COLOR: '1' }, ...options });

describe('gatewatch check', () => {
  it('works on first use, and prints the verdict, then the place and the fix of a finding', async () => {
    const data = tempFolder();
    const { code, stdout } = await gatewatchCheck(['configs/kind-cluster.yaml', '--to', '1.32'], {
      data,
      cwd: FIXTURES,
    });
    expect(code).toBe(1);
    expect(stdout).toBe(
      [
        'A component would not start on 1.32: 1 error; 1 gate and 1 option checked in 1 file.',
        '',
        'configs/kind-cluster.yaml:5: error: EphemeralContainers=true (removed)',
        '    EphemeralContainers was removed in 1.27. The feature stays, always on.',
        '    Fix: Delete it once every node runs 1.23 or later, not sooner: 1.22 has it off by default.',
        '',
        `Judged by ${
          bundledCatalog()
            .releases.find(({ version }) => version === '1.32')
            .observed.at(-1).version
        }.\n`,
      ].join('\n'),
    );
    expect(readdirSync(data)).toEqual([]);
  });

  it('fails on a warning only with --strict', async () => {
    const input = 'KMSv1=true';
    expect((await gatewatchCheck(['--to', '1.34'], { input })).code).toBe(0);
    expect((await gatewatchCheck(['-', '--to', '1.34', '--strict'], { input })).code).toBe(1);
  });

  it('says so when there is nothing to judge', async () => {
    const result = await gatewatchCheck(['--to', '1.34'], { input: 'kind: Service' });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('Nothing to judge') });
  });

  it('reads a folder, without its prose, dependencies and binary files', async () => {
    const removed = 'kubelet --feature-gates=EphemeralContainers=true';
    const cwd = folderOf({
      '.env': 'KUBELET_ARGS=--feature-gates=MemoryQoS=true,$MORE',
      'nodes/args/kube-proxy': '\n--feature-gates=KMSv1=true',
      'README.md': removed,
      'node_modules/a/run.sh': removed,
      'logo.ico': Buffer.from([137, 80, 0, 0]),
    });
    const { code, stdout } = await gatewatchCheck(['.', '.env', '--from', '1.32', '--to', '1.33', '--format', 'json'], {
      cwd,
    });
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [
        {
          gate: 'MemoryQoS',
          value: 'true',
          verdict: 'ok',
          severity: 'info',
          component: 'kubelet',
          file: '.env',
          line: 1,
        },
        { gate: 'KMSv1', verdict: 'deprecated', component: 'kube-proxy', file: 'nodes/args/kube-proxy', line: 2 },
      ],
      skipped: [{ gate: '$MORE', file: '.env', line: 1, reason: expect.stringContaining('variable') }],
      defaultChanges: expect.arrayContaining([{ gate: 'InPlacePodVerticalScaling', release: '1.33', default: true }]),
      notices: [{ file: '.env', gap: 'template' }, { message: expect.stringContaining('logo.ico') }],
    });
  });

  it('writes SARIF that the 2.1.0 schema accepts', async () => {
    const schemaFile = createRequire(import.meta.url).resolve(
      '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
    );
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
      JSON.parse(readFileSync(schemaFile, 'utf8')),
    );
    const cwd = folderOf({ 'my nodes/a#1.env': '\nkubelet --feature-gates=NodeSwap=false,KMSv1=true,MemoryQoS=true' });
    const { stdout } = await gatewatchCheck(['.', path.join(FIXTURES, 'shapes'), '--to', '1.34', '--format', 'sarif'], {
      cwd,
    });
    const log = JSON.parse(stdout);
    validate(log);
    expect(validate.errors).toBeNull();
    expect(validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: 'fatal' }] }] })).toBe(false);
    const location = {
      physicalLocation: { artifactLocation: { uri: 'my%20nodes/a%231.env' }, region: { startLine: 2 } },
    };
    expect(log.runs[0].results.filter((result) => JSON.stringify(result).includes('a%231.env'))).toMatchObject([
      { ruleId: 'locked', level: 'error', locations: [location] },
      { ruleId: 'deprecated', level: 'warning' },
    ]);
  });

  it('names a linked file by its own path in SARIF', async () => {
    const cwd = folderOf({ 'real/a.env': 'kubelet --feature-gates=KMSv1=true' });
    symlinkSync('real/a.env', path.join(cwd, 'link.env'));
    const { stdout } = await gatewatchCheck(['link.env', '--to', '1.34', '--format', 'sarif'], { cwd });
    expect(stdout).toContain('"uri":"real/a.env"');
  });

  it('keeps text from a config as text, in a terminal and in Markdown', async () => {
    const input = JSON.stringify({ command: ['kubelet', '--feature-gates=A\u001b[2J|[b](c)=true'] });
    expect((await gatewatchCheck(['--to', '1.34'], { input })).stdout).toContain('A\\u001b[2J');
    const { stdout } = await gatewatchCheck(['--to', '1.34', '--format', 'markdown'], { input });
    expect(stdout).toContain('| error | unknown | A\\\\u001b\\[2J\\|\\[b\\](c)=true | kubelet | stdin:1 |');
  });

  it.each([
    [['missing.yaml', '--to', '1.34'], 'Cannot read missing.yaml: no such file'],
    [['utf16.yaml', '--to', '1.34'], 'utf16.yaml is not UTF-8 text'],
    [['huge.txt', '--to', '1.34'], 'huge.txt takes the input past 64 MB'],
    [['utf16.yaml', '--to', '1.99'], 'gatewatch sync'],
    [['utf16.yaml', '--to', '1.34', '--from', 'old'], '"old" is not a release'],
  ])('refuses %j in one line', async (args, cause) => {
    const cwd = folderOf({ 'utf16.yaml': Buffer.from('A=true', 'utf16le'), 'huge.txt': '' });
    truncateSync(path.join(cwd, 'huge.txt'), 65 * 2 ** 20);
    const { code, stdout, stderr } = await gatewatchCheck(args, { cwd });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});
