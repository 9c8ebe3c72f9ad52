import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folderOf, runCli } from '../support/cli';

const POD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  hostUsers: false\n';
const METRICS = path.resolve(import.meta.dirname, '../check/fixtures/metrics/kube-apiserver-1.32.3-custom.txt');
const cwd = folderOf({
  'app/pod.yaml': POD,
  'app/install.sh': `kubectl apply -f - <<END\n${POD}END\n`,
  'git.yaml': POD.replace('hostUsers: false', 'volumes: [{name: a, gitRepo: {repository: b}}]'),
  'both.txt': readFileSync(METRICS, 'utf8') + POD,
  'app/values.yaml': 'replicas: 2',
  'app/old/broken.yaml': 'apiVersion: v1\nkind: [',
});

test.concurrent.each([
  [
    ['app/pod.yaml', '--on', '1.30...1.35'],
    1,
    /^Works by default from 1\.33\. On 1\.30 to 1\.32, hostUsers is silently dropped\. On each node/,
  ],
  [['app', '--on', '1.33', '--exclude', 'old', '--format', 'json'], 0, /"file": "app\/pod\.yaml"/],
  [['app', '--on', '1.33', '--format', 'markdown'], 2, /1 document was not judged[^]*broken\.yaml/],
  [['-', '--cluster', METRICS], 1, /^Does not work on 1\.32\.3 with this cluster's gates/],
  [['both.txt'], 1, /^Does not work on 1\.32\.3 with this cluster's gates/],
  [['app/pod.yaml', '--on', '1.31', '--fail-on', 'rejected'], 0, /hostUsers is silently dropped/],
  [['git.yaml', '--on', '1.33', '--fail-on', 'rejected'], 1, /gitRepo is refused by the node/],
  [['app/pod.yaml', '--on', 'eks:1.32', '--on', '1.33'], 1, /^Works on 1\.33\. On EKS 1\.32/],
  [['missing.yaml'], 2, /Cannot read missing\.yaml/],
  [['--on', '1.99'], 2, /The catalog lacks Kubernetes 1\.99/],
])('can-i-use %j exits with %i', async (args, code, output) => {
  const result = await runCli(['can-i-use', ...args], { cwd, input: POD, env: { NO_COLOR: '1' } });
  expect(result.stdout + result.stderr).toMatch(output);
  expect(result.code).toBe(code);
});
