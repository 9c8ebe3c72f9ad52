// Sends CEL expressions to real API servers as a dry run, and compares can-i-use's answers.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { program } from 'commander';
import { groupBy, uniqBy } from 'es-toolkit';
import { parseAllDocuments } from 'yaml';
import { fieldRulesOf } from '@/lib/can-i-use/rules';
import { buildCatalog } from '@/lib/catalog/build';
import { readBundle } from '@/lib/catalog/bundle';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import { startApiServer } from '../api-server';
import { answersTo } from './answers';
import type { Case } from './cases';
import { celCasesOf, servedIn } from './cel-cases';
import { clientOf, type Seen } from './dry-run';
import { CEL_ANSWERS, writeRecord } from './record';
import { clusterFor, flagsFor } from './settings';

program
  .name('npm run differential:cel --')
  .argument('<builds>', 'folder with <version>/bin/kube-apiserver and etcd/bin/etcd')
  .argument('[version...]', 'only these builds')
  .option('--manifests <file...>', 'send the objects of these YAML files instead')
  .option('--record', "write the servers' answers to the fixture that `npm test` holds can-i-use to")
  .option('--port <number>', 'the first of three ports to use; free ones by default', Number)
  .parse();
const [builds = '', ...chosen] = program.args;
const { manifests, record, port } = program.opts<{ manifests?: string[]; record?: true; port?: number }>();

const bundle = readBundle();
const catalog = buildCatalog(bundle, []);
const rules = fieldRulesOf(catalog);
const objectsOf = (file: string): Case[] =>
  parseAllDocuments(readFileSync(file, 'utf8'), { version: '1.1' })
    .map((document, index) => ({ name: `${file} ${index}`, manifest: { ...document.toJS(), status: undefined } }))
    .filter(({ manifest }) => manifest.kind);
const cases = manifests?.flatMap(objectsOf) ?? celCasesOf(bundle.fields, catalog.cel);

const binaryOf = (build: string): string => path.join(builds, build, 'bin/kube-apiserver');
const isJudged = (build: string) =>
  parseVersion(build) && compareVersions(build, rules.api.from) >= 0 && existsSync(binaryOf(build));
const results: (Seen & { name: string; run: string; said: string })[] = [];
for (const build of chosen.length > 0 ? chosen : readdirSync(builds).filter(isJudged).sort(compareVersions)) {
  const version = /\d+\.\d+\.\d+/.exec(execFileSync(binaryOf(build), ['--version'], { encoding: 'utf8' }))![0];
  const sent = servedIn(cases, version, rules.api);
  for (const setting of ['default', 'on'] as const) {
    const cluster = clusterFor(setting, version, catalog);
    const answerTo = answersTo(sent, { on: [version], cluster }, rules);
    const [etcd, flags] = [path.join(builds, 'etcd/bin/etcd'), flagsFor(setting, cluster)];
    const server = await startApiServer({ apiServer: binaryOf(build), etcd, port, flags });
    try {
      const client = clientOf(server);
      await client.prepare();
      for (const { name, manifest } of sent) {
        const seen = await client.dryRun(manifest);
        results.push({ ...seen, name, run: `${version} ${setting}`, said: answerTo(name, version) });
      }
    } finally {
      await server.stop();
    }
  }
}

const wrong = results.filter(({ said, outcome }) => said !== outcome);
for (const [what, runs] of Object.entries(
  groupBy(wrong, (one) => `${one.name}: said ${one.said}, was ${one.outcome}`),
)) {
  console.log(`${what} on ${runs.map(({ run }) => run).join(', ')}`);
  if (runs.at(-1)!.message) console.log(`  ${runs.at(-1)!.message!.slice(-300)}`);
}
if (record) writeRecord(results, CEL_ANSWERS);
const served = results.filter(({ outcome }) => outcome !== 'not-served');
const agreed = served.filter(({ said, outcome }) => said === outcome);
console.log(
  `\n${uniqBy(served, ({ name }) => name).length} manifests: ${agreed.length} of ${served.length} answers agree where the kind is served.`,
);
// The cost of an expression is not modelled, and every answer says so.
const forCost = wrong.filter(({ message }) => /exceeds (?:cost limit|budget)/.test(message ?? ''));
console.log(`Of the ${wrong.length} that do not, ${forCost.length} were refused for their estimated cost.`);
process.exitCode = wrong.length === forCost.length ? 0 : 1;
