// Proves that the static site works under a sub-path, on a host like GitHub Pages.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { sizeOf } from '@/scripts/export/destination';
import { runCli, tempFolder } from '../support/cli';
import { hostLikePages } from '../support/pages-host';
import { writeFiles } from '../support/upstream';

const LARGEST_BYTES = 500e6;
const PRIVATE_WORDS = 'A remark that its author never offered to the public';
const [upstream] = process.argv.slice(2);

async function run(file: string, args: string[], env: Record<string, string>): Promise<void> {
  const child = spawn(file, args, { cwd: PACKAGE_ROOT, env: { ...process.env, ...env }, stdio: 'inherit' });
  assert.deepEqual(await once(child, 'exit'), [0, null]);
}

const [data, site] = [tempFolder(), tempFolder()];
const article = writeFiles(tempFolder(), {
  'memo.md': `# Kubernetes 1.32 memo\n\n- JobManagedBy is beta. ${PRIVATE_WORDS}.\n`,
});
assert.equal((await runCli(['import', path.join(article, 'memo.md')], { data })).code, 0);
if (upstream) assert.equal((await runCli(['sync', '--from', upstream], { data })).code, 0);

const host = await hostLikePages(site, '/gatewatch');
try {
  await run('npm', ['run', 'export', '--', site, '--base-url', host.url], { GATEWATCH_DATA: data });
  const holding = (words: string) =>
    globSync(['data/*', 'gates/JobManagedBy*', 'articles/**', 'api/v1/gates/JobManagedBy.json'], {
      cwd: site,
      absolute: true,
    }).filter((file) => readFileSync(file, 'utf8').includes(words));
  assert.deepEqual(holding(PRIVATE_WORDS), []);
  assert.ok(holding(upstream ? 'Text from kubernetes/sig-release, Apache-2.0' : 'JobManagedBy').length > 0);
  const tests = [
    'journeys',
    'addresses',
    'links',
    'timeline',
    'check',
    'can-i-use',
    'japanese',
    'plans',
    'search',
    'slow-scripts',
  ].map((name) => `test/browser/${name}`);
  await run('npx', ['vitest', 'run', ...tests], {
    GATEWATCH_TEST_URL: host.url,
    GATEWATCH_TEST_STATIC: 'true',
    CI: 'true',
  });
  assert.ok(sizeOf(site).bytes < LARGEST_BYTES, 'The site is larger than 500 MB.');
  console.log('ok: the export works under a sub-path, and holds no imported article.');
} finally {
  host.stop();
}
