// Starts a real API server with each recipe that concerns it: npm run prove:recipes -- --etcd PATH/etcd PATH/kube-apiserver…
// With --together N, up to N recipes that set one gate and nothing else share a server.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { partition, range } from 'es-toolkit';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { switchOf, type GateSwitch } from '@/lib/lifecycle/recipes/gate-switch';
import { recipesOf } from '@/lib/lifecycle/recipes/recipes';
import { resolveTarget } from '@/lib/lifecycle/releases';
import { startApiServer, type ApiServer } from './api-server';

const { values: options, positionals: binaries } = parseArgs({
  allowPositionals: true,
  options: {
    etcd: { type: 'string', default: 'etcd' },
    together: { type: 'string', default: '1' },
    port: { type: 'string' },
  },
});
if (binaries.length === 0) throw new Error('Name at least one kube-apiserver binary.');
const { gates, releases } = buildCatalog(readBundle(), []);

const isTied = (change: GateSwitch) => change.gates.length + change.apiVersions.length > 1;

/** Like cards, so that gates of like names, which may need each other, do not share a server. */
const dealt = <T>(items: T[], hands: number): T[][] =>
  range(hands).map((hand) => items.filter((_, position) => position % hands === hand));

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

const flagsOf = (change: GateSwitch): string | undefined =>
  recipesOf(change).find(({ form, components }) => form === 'flags' && components[0] === 'kube-apiserver')?.text;

/** Gives those that work. If a server with several fails, each half is tried again. */
async function prove(apiServer: string, changes: GateSwitch[]): Promise<GateSwitch[]> {
  const flags = changes.map(flagsOf).join(' ');
  try {
    const port = options.port ? Number(options.port) : undefined;
    const server = await startApiServer({ apiServer, etcd: options.etcd, port, flags: flags.split(' ') });
    await Promise.all(changes.map((change) => verify(server, change))).finally(server.stop);
    console.log(`ok      ${flags}`);
    return changes;
  } catch (error) {
    if (changes.length === 1) {
      console.log(`FAILED  ${flags}\n${(error as Error).message}`);
      return [];
    }
    const [even, odd] = dealt(changes, 2);
    return [...(await prove(apiServer, even!)), ...(await prove(apiServer, odd!))];
  }
}

for (const binary of binaries) {
  const version = /v(\d+\.\d+\.\d+)/.exec(execFileSync(binary, ['--version'], { encoding: 'utf8' }))![1]!;
  const target = resolveTarget(releases, version)!;
  const changes = gates
    .flatMap((gate) => switchOf(gate, target, gates) ?? [])
    // A value that is left to the reader, such as a file's path, cannot be tried.
    .map((change) => ({ ...change, config: change.config.filter(({ value }) => value?.includes('<') === false) }))
    .filter((change) => flagsOf(change));
  const [tied, single] = partition(changes, isTied);
  const servers = [...dealt(single, Math.ceil(single.length / Number(options.together))), ...dealt(tied, tied.length)];
  const proven: GateSwitch[] = [];
  for (const shared of servers) proven.push(...(await prove(binary, shared)));
  const serving = proven.filter(({ apiVersions }) => apiVersions.length > 0);
  console.log(
    `${version}: ${proven.length} of ${changes.length} recipes became ready, on ${servers.length} servers; ${serving.length} serve an API version of their own.`,
  );
  if (proven.length < changes.length) process.exitCode = 1;
}
