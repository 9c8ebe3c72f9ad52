import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { mapValues } from 'es-toolkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { oneFile } from '@/lib/queries/one-file';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { annotation } from '@/scripts/action/workflow-commands';
import { bundledCatalog } from '../support/catalog';
import { folderOf, runCli } from '../support/cli';

const action = parse(readFileSync(path.join(PACKAGE_ROOT, 'action.yml'), 'utf8'));
const [step] = action.runs.steps;

const files = new Map();
const server = createServer(({ url }, response) => response.writeHead(files.has(url) ? 200 : 404).end(files.get(url)));
let origin, hash;
beforeAll(async () => {
  const code = oneFile({ ...bundledCatalog(), syncedAt: '2020-01-01T00:00:00Z' }, 'https://gates.example');
  hash = createHash('sha256').update(code).digest('hex');
  for (const [site, text] of [
    ['good', code],
    ['damaged', 'console.log("it ran")'],
  ]) {
    files.set(`/${site}/gatewatch.mjs`, text).set(`/${site}/gatewatch.mjs.sha256`, `${hash}  gatewatch.mjs\n`);
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());

/** Runs the step as a runner would. `obeyed` are the workflow commands outside the report. */
async function runStep({ site = 'good/', ...given }, checkout = {}) {
  const [cwd, temp] = [folderOf(checkout), folderOf({ output: '' })];
  const inputs = {
    ...mapValues(action.inputs, (input) => input.default ?? ''),
    ...given,
    site: new URL(site, origin).href,
  };
  const env = {
    INPUTS: JSON.stringify(inputs),
    GITHUB_ACTION_PATH: PACKAGE_ROOT,
    RUNNER_TEMP: temp,
    GITHUB_OUTPUT: path.join(temp, 'output'),
  };
  const { code, stdout, stderr } = await runCli([], { command: [step.shell, '-ec', step.run], cwd, env });
  expect(stderr).toBe('');
  const obeyed = stdout
    .replace(/^::stop-commands::(.+)\n[^]*?\n::\1::\n/m, '')
    .trimEnd()
    .split('\n');
  return { code, stdout, obeyed, cwd, output: readFileSync(env.GITHUB_OUTPUT, 'utf8') };
}

const CONFIG = 'kind: KubeletConfiguration\nfeatureGates:\n  PodHostIPs: true\n';
const STALE = expect.stringMatching(/^::warning title=Gatewatch::The data is stale/);

test('the step’s script holds no expression, and its environment holds the inputs', () => {
  expect(step.run).not.toContain('${{');
  expect(step.env).toEqual({ INPUTS: '${{ toJSON(inputs) }}' });
});

test('an annotation escapes what would end it', () => {
  expect(annotation('error', '5%\r\nb: c', { file: 'a,b:%\n' })).toBe(
    '::error title=Gatewatch,file=a%2Cb%3A%25%0A::5%25%0D%0Ab: c',
  );
});

test('an annotation holds no character that a terminal obeys', () => {
  expect(annotation('error', 'a\u001b[2Jb\u009b', { file: '\u001b]0;c\u0007' })).not.toMatch(/\p{Cc}/u);
});

describe.concurrent('the action', () => {
  test('annotates the lines at fault in files with awkward names, and leaves SARIF', async () => {
    const names = ['--fix', '$(touch a) `touch b`; "c" *.yaml', '::notice::50%, 昇格.yaml'];
    const checkout = Object.fromEntries([...names, 'unnamed.yaml'].map((name) => [name, CONFIG]));
    const { code, obeyed, cwd, output } = await runStep(
      { paths: `${names.join('\r\n')}\n`, from: '1.31', to: '1.32' },
      checkout,
    );
    expect(code).toBe(1);
    expect(obeyed).toEqual([
      STALE,
      ...[names[0], names[1], '%3A%3Anotice%3A%3A50%25%2C 昇格.yaml'].map((file) =>
        expect.stringContaining(`::error title=Gatewatch%3A removed,file=${file},line=3::PodHostIPs=true: `),
      ),
    ]);
    expect(
      Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(path.join(cwd, name), 'utf8')])),
    ).toEqual(checkout);
    expect(JSON.parse(readFileSync(/^sarif=(.+)\n$/.exec(output)[1], 'utf8')).runs[0].results).toHaveLength(3);
  });

  test('passes on a warning unless it is strict, and leaves out what is excluded', async () => {
    const checkout = { 'a.yaml': CONFIG, 'old/b.yaml': CONFIG };
    const inputs = { to: '1.31', exclude: 'old/**', sha256: hash.toUpperCase() };
    const [lenient, strict] = await Promise.all([
      runStep(inputs, checkout),
      runStep({ ...inputs, strict: 'true' }, checkout),
    ]);
    expect(lenient).toMatchObject({
      code: 0,
      obeyed: [STALE, expect.stringMatching(/^::warning .*file=a\.yaml,line=3::/)],
    });
    expect(strict.code).toBe(1);
  });

  test('annotates manifests', async () => {
    const pod = 'apiVersion: v1\nkind: Pod\nmetadata: {name: "a[0]{b}"}\nspec:\n  hostUsers: false\n';
    expect(await runStep({ command: 'can-i-use', on: '1.32...1.33' }, { 'pod.yaml': pod })).toMatchObject({
      code: 1,
      obeyed: [
        STALE,
        expect.stringContaining('::error title=Gatewatch%3A dropped,file=pod.yaml,line=5::Pod a[0]{b}, hostUsers'),
      ],
    });
  });

  test.for([
    [{ site: 'damaged' }, /was not run: its SHA-256 is/],
    [{ sha256: '0'.repeat(64) }, /was not run: its SHA-256 is/],
    [{ sha256: 'abc' }, /holds no SHA-256/],
    [{ site: 'elsewhere' }, /answered 404/],
    [{ site: 'data:,' }, /like https:/],
    [{ command: 'check; echo' }, /must be check or can-i-use/],
    [{ strict: 'yes' }, /must be true or false/],
    [{ paths: ' \n' }, /names no file/],
    [{ to: '' }, /takes the input "to"/],
    [{ command: 'can-i-use' }, /takes the input "on"/],
    [{ to: '1.32 --fix\n::notice::b' }, /is not a release/],
  ])('fails with one error for %j', async ([inputs, cause]) => {
    const { code, stdout, obeyed, output } = await runStep({ to: '1.32', ...inputs }, { 'a.yaml': CONFIG });
    expect({ code, output }).toEqual({ code: 2, output: '' });
    expect(obeyed.filter((line) => !STALE.asymmetricMatch(line))).toEqual([expect.stringMatching(/^::error /)]);
    expect(obeyed.at(-1)).toMatch(cause);
    expect(stdout).not.toContain('it ran');
  });
});
