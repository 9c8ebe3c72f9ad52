// Starts a real API server with each recipe that concerns it: npm run prove:recipes -- --etcd PATH/etcd PATH/kube-apiserver…
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { switchOf, type GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { recipesOf } from '@/lib/lifecycle/recipes/recipes';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { startApiServer, type ApiServer } from './api-server';

const { values: options, positionals: binaries } = parseArgs({
  allowPositionals: true,
  options: { etcd: { type: 'string', default: 'etcd' }, tied: { type: 'boolean', default: false } },
});
if (binaries.length === 0) throw new Error('Name at least one kube-apiserver binary.');
const { gates, releases } = buildCatalog(readBundle(), []);

const isTied = (change: GateSwitch) => change.gates.length + change.apiVersions.length > 1;

async function verify(server: ApiServer, change: GateSwitch): Promise<void> {
  for (const apiVersion of change.apiVersions) {
    const { status, text } = await server.request('GET', `/apis/${apiVersion}`);
    if (status !== 200 || JSON.parse(text).resources.length === 0) throw new Error(`${apiVersion} is not served.`);
  }
  // Servers report their gates from 1.26.
  const { text } = await server.request('GET', '/metrics');
  const opposite = (name: string) =>
    new RegExp(`^kubernetes_feature_enabled\\{name="${name}".* ${Number(!change.value)}$`, 'm');
  const unmoved = change.gates.find((name) => opposite(name).test(text));
  if (unmoved) throw new Error(`${unmoved} is not ${change.value}.`);
}

async function prove(apiServer: string, change: GateSwitch): Promise<boolean> {
  const { text } = recipesOf(change).find(
    ({ form, components }) => form === 'flags' && components[0] === 'kube-apiserver',
  )!;
  try {
    const server = await startApiServer({ apiServer, etcd: options.etcd, flags: text.split(' ') });
    await verify(server, change).finally(server.stop);
    console.log(`ok      ${change.release} ${text}`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${change.release} ${text}\n${(error as Error).message}`);
    return false;
  }
}

for (const binary of binaries) {
  const version = /v(\d+\.\d+\.\d+)/.exec(execFileSync(binary, ['--version'], { encoding: 'utf8' }))![1]!;
  const target = resolveTarget(releases, version)!;
  const changes = gates
    .flatMap((gate) => switchOf(gate, target, gates) ?? [])
    .filter((change) => change.components.includes('kube-apiserver') && (!options.tied || isTied(change)));
  const proven: GateSwitch[] = [];
  for (const change of changes) if (await prove(binary, change)) proven.push(change);
  const serving = proven.filter(({ apiVersions }) => apiVersions.length > 0);
  console.log(
    `${version}: ${proven.length} of ${changes.length} recipes became ready; ${serving.length} serve an API version of their own.`,
  );
  if (proven.length < changes.length) process.exitCode = 1;
}
