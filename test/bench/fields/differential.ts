// Sends a manifest for each field to real API servers as a dry run, and compares can-i-use's answers.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { program } from 'commander';
import { groupBy, uniq } from 'es-toolkit';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { startApiServer } from '../api-server';
import { answersTo } from './answers';
import { casesOf, type Manifest } from './cases';
import { clientOf, type Seen } from './dry-run';
import { writeRecord } from './record';
import { clusterFor, flagsFor, SETTINGS } from './settings';

const AIMS = { whether: 0.99, how: 0.95 };

program
  .name('npm run differential:fields --')
  .argument('<builds>', 'folder with <version>/bin/kube-apiserver and etcd/bin/etcd')
  .argument('[version...]', 'only these builds')
  .option('--cases <file>', 'only the cases of this file, written like more-cases.jsonl')
  .option('--record', "write the servers' answers to the fixture that `npm test` holds can-i-use to")
  .option('--keep <folder>', "keep the servers' answers there, and ask only about new manifests")
  .option('--port <number>', 'the first of three ports to use; free ones by default', Number)
  .parse();
const [builds = '', ...chosen] = program.args;
const {
  keep,
  cases: caseFile,
  record,
  port,
} = program.opts<{ port?: number; keep?: string; cases?: string; record?: true }>();

const bundle = readBundle();
const catalog = buildCatalog(bundle, []);
const rules = fieldRulesOf(catalog);
const cases = casesOf(bundle.fields, caseFile);
const kinds: Manifest[] = rules.api.kinds.map(({ apiVersion, kind }) => ({ apiVersion, kind }));

const binaryOf = (build: string): string => path.join(builds, build, 'bin/kube-apiserver');
const versionOf = (build: string): string =>
  /\d+\.\d+\.\d+/.exec(execFileSync(binaryOf(build), ['--version'], { encoding: 'utf8' }))![0];

/** By each manifest's JSON. A bare kind is only looked up in discovery. */
async function observe(build: string, setting: string, flags: string[]): Promise<Record<string, Seen>> {
  const file = keep && path.join(keep, `${build}-${setting}.json`);
  const seen = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const unseen = cases.filter(({ manifest }) => !seen[JSON.stringify(manifest)]);
  if (unseen.length === 0) return seen;
  const server = await startApiServer({
    apiServer: binaryOf(build),
    etcd: path.join(builds, 'etcd/bin/etcd'),
    flags,
    port,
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
const versions =
  chosen.length > 0
    ? chosen
    : readdirSync(builds)
        .filter((one) => parseVersion(one) && compareVersions(one, rules.api.from) >= 0)
        .sort(compareVersions);
const results: (Seen & { name: string; run: string; said: string | undefined; bare: boolean })[] = [];
const bareKinds = kinds.map((manifest) => ({ name: `${manifest.apiVersion} ${manifest.kind}`, manifest }));
for (const build of versions) {
  const version = versionOf(build);
  for (const setting of SETTINGS) {
    const cluster = clusterFor(setting, version, catalog);
    const seen = await observe(build, setting, flagsFor(setting, cluster));
    const answerTo = answersTo([...cases, ...bareKinds], { on: [version], cluster }, rules);
    for (const { name, manifest } of [...cases, ...bareKinds]) {
      const [text, said] = [JSON.stringify(manifest), answerTo(name, version)];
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
if (record) writeRecord(sent);
const same = ({ said, outcome }: (typeof results)[number]) => said === outcome;
console.log(`\n${cases.length} manifests on ${versions.join(', ')}, each with these gates: ${SETTINGS.join(', ')}.`);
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
