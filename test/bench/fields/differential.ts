// Sends a manifest for each field to real API servers as a dry run, and compares can-i-use's answers.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { program } from 'commander';
import { groupBy, uniq } from 'es-toolkit';
import { canIUse } from '@/lib/can-i-use/can-i-use';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { gatesOfField } from '@/lib/lifecycle/fields';
import { resolveTarget, stateAt } from '@/lib/lifecycle/releases';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { startApiServer } from '../api-server';
import { casesOf, type Manifest } from './cases';
import { clientOf, type Seen } from './dry-run';

const AIMS = { whether: 0.99, how: 0.95 };

program
  .name('npm run differential:fields --')
  .argument('<builds>', 'folder with <version>/bin/kube-apiserver and etcd/bin/etcd')
  .argument('[version...]', 'only these builds')
  .option('--keep <folder>', "keep the servers' answers there, and ask only about new manifests")
  .parse();
const [builds = '', ...chosen] = program.args;
const { keep } = program.opts<{ keep?: string }>();

const bundle = readBundle();
const catalog = buildCatalog(bundle, []);
const rules = fieldRulesOf(catalog);
const cases = casesOf(bundle.fields);
const kinds: Manifest[] = rules.api.kinds.map(({ apiVersion, kind }) => ({ apiVersion, kind }));

/** Every gate that a field needs and the version lets one set, with those that it requires. */
function fieldGates(version: string): string[] {
  const target = resolveTarget(catalog.releases, version)!;
  const needed = new Set(rules.api.fields.flatMap(gatesOfField));
  for (const name of needed) {
    const { cells } = catalog.gates.find((gate) => gate.name === name)!;
    for (const required of cells.at(-1)!.requires) needed.add(required);
  }
  return catalog.gates
    .filter((gate) => needed.has(gate.name) && stateAt(gate, target)?.locked === false)
    .map(({ name }) => name);
}

/** By each manifest's JSON. A bare kind is only looked up in discovery. */
async function observe(version: string, setting: string, flags: string[]): Promise<Record<string, Seen>> {
  const file = keep && path.join(keep, `${version}-${setting}.json`);
  const seen = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const unseen = cases.filter(({ manifest }) => !seen[JSON.stringify(manifest)]);
  if (unseen.length === 0) return seen;
  const server = await startApiServer({
    apiServer: path.join(builds, version, 'bin/kube-apiserver'),
    etcd: path.join(builds, 'etcd/bin/etcd'),
    flags,
  });
  try {
    const client = clientOf(server);
    await client.prepare();
    for (const kind of kinds) {
      seen[JSON.stringify(kind)] = { outcome: (await client.serves(kind)) ? 'works' : 'not-served' };
    }
    for (const { manifest } of unseen) seen[JSON.stringify(manifest)] = await client.dryRun(manifest);
  } finally {
    await server.stop();
  }
  if (file) writeFileSync(file, JSON.stringify(seen));
  return seen;
}

if (keep) mkdirSync(keep, { recursive: true });
const versions = chosen.length > 0 ? chosen : readdirSync(builds).filter(parseVersion).sort(compareVersions);
const results: (Seen & { name: string; run: string; said: string | undefined; bare: boolean })[] = [];
for (const setting of ['default', 'allOn']) {
  for (const version of versions) {
    const gates = fieldGates(version);
    const allOn = setting === 'allOn';
    const flags = [`--feature-gates=${gates.map((gate) => `${gate}=true`)}`, '--runtime-config=api/all=true'];
    const cluster = allOn && {
      gates: Object.fromEntries(gates.map((gate) => [gate, true])),
      apiVersions: kinds.map(({ apiVersion }) => apiVersion),
    };
    const seen = await observe(version, setting, allOn ? flags : []);
    const bareKinds = kinds.map((manifest) => ({ name: `${manifest.apiVersion} ${manifest.kind}`, manifest }));
    for (const { name, manifest } of [...cases, ...bareKinds]) {
      const text = JSON.stringify(manifest);
      const said = canIUse([{ file: name, text }], { on: [version], cluster: cluster || null }, rules).outcomes[
        version
      ];
      results.push({ ...seen[text]!, name, run: `${version} ${setting}`, said, bare: kinds.includes(manifest) });
    }
  }
}

const wrong = results.filter(({ said, outcome }) => said !== outcome);
for (const [name, runs] of Object.entries(
  groupBy(wrong, (one) => `${one.name}: said ${one.said}, was ${one.outcome}`),
)) {
  console.log(`${name} on ${runs.map(({ run }) => run).join(', ')}`);
  for (const message of uniq(runs.flatMap((run) => run.message ?? []))) console.log(`  ${message}`);
}

function share(label: string, among: typeof results, agrees: (one: (typeof results)[number]) => boolean): number {
  const count = among.filter(agrees).length;
  console.log(`${label}: ${count} of ${among.length} (${((100 * count) / among.length).toFixed(2)}%)`);
  return count / among.length;
}

const sent = results.filter(({ bare }) => !bare);
const same = ({ said, outcome }: (typeof results)[number]) => said === outcome;
console.log(`\n${cases.length} manifests on ${versions.join(', ')}, by default and with everything on.`);
const whether = share('Whether it works', sent, ({ said, outcome }) => (said === 'works') === (outcome === 'works'));
const how = share(
  'How it fails',
  sent.filter(({ outcome }) => outcome !== 'works'),
  same,
);
share(
  'Which kinds are served',
  results.filter(({ bare }) => bare),
  same,
);
process.exitCode = whether >= AIMS.whether && how >= AIMS.how ? 0 : 1;
