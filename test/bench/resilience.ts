// Proves that readers never see a half-done sync, and that a kill at any point loses nothing.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { delay, range } from 'es-toolkit';
import fc from 'fast-check';
import { addMinors } from '@/lib/lifecycle/version';
import { runCli, spawnCli, startServer, tempFolder } from '../support/cli';
import { articleFile, changelog, gatePage, NEW_GATE, NEXT_MINOR, nextRelease, writeFiles } from '../support/upstream';

const CLIENTS = 50;
const LOAD_MS = 30_000;

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } },
});
const [rounds, seed] = [Number(values.rounds), Number(values.seed)];

// A new release changes every one of these, some through several queries.
const PAGES = [
  '/',
  '/releases',
  '/gates/SidecarContainers',
  `/notes?q=${NEW_GATE}`,
  '/api/v1/gates?sig=node',
  '/api/v1/releases',
  '/api/v1/notes',
  `/api/v1/compare/${addMinors(NEXT_MINOR, -1)}...${NEXT_MINOR}`,
];

/** A hash of the status and what a reader sees. */
async function answerOf(url: string): Promise<string> {
  const response = await fetch(url);
  assert.ok(response.status < 500, `${url} answered ${response.status}`);
  const visible = (await response.text()).replace(/<head>.*<\/head>|<script.*?<\/script>/gs, '');
  return createHash('sha1').update(`${response.status} ${visible}`).digest('hex');
}

async function proveReadersDuringSync(): Promise<void> {
  const [data, folder] = [tempFolder(), nextRelease()];
  const server = await startServer({ data });
  const answers = () => Promise.all(PAGES.map((page) => answerOf(server.url + page)));
  try {
    const before = await answers();
    let until = Infinity;
    const start = Date.now();
    const syncing = delay(LOAD_MS / 6)
      .then(() => runCli(['sync', '--from', folder], { data }))
      .finally(() => (until = Math.max(start + LOAD_MS, Date.now() + LOAD_MS / 6)));

    const histories = await Promise.all(
      range(CLIENTS).map(async (client) => {
        const seen: { page: number; answer: string }[] = [];
        for (let turn = client; Date.now() < until; turn++) {
          const page = turn % PAGES.length;
          seen.push({ page, answer: await answerOf(server.url + PAGES[page]) });
        }
        return seen;
      }),
    );
    assert.equal((await syncing).code, 0);
    const after = await answers();
    PAGES.forEach((page, index) => assert.notEqual(before[index], after[index], `${page} should have changed`));

    const ages = histories.map((seen) =>
      seen.map(({ page, answer }) => {
        assert.ok(
          [before[page], after[page]].includes(answer),
          `${PAGES[page]} was neither the old nor the new answer`,
        );
        return answer === after[page] ? 'n' : 'o';
      }),
    );
    for (const history of ages) assert.match(history.join(''), /^o*n*$/, 'a client saw old data after new');
    const count = (age: string) => ages.flat().filter((other) => other === age).length;
    assert.ok(count('o') > 0 && count('n') > 0, 'the sync should commit under load');
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(
      `ok: ${CLIENTS} clients for ${seconds} s: ${count('o')} old answers, ${count('n')} new, none mixed, no 5xx.`,
    );
  } finally {
    await server.stop();
  }
}

async function killAfter(ms: number, args: string[], data: string): Promise<'finished' | 'killed'> {
  const { child, result } = spawnCli(args, { data, detached: true });
  const timer = setTimeout(() => child.exitCode === null && process.kill(-child.pid!, 'SIGKILL'), ms);
  const { code, stderr } = await result;
  clearTimeout(timer);
  assert.ok(!code, stderr);
  return code === 0 ? 'finished' : 'killed';
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Kills a command at a fraction of its duration. The estimate follows the machine's load, so that late kills stay late. */
async function killerOf(commandOf: (round: number) => string[], data: string) {
  let duration = await timed(() => runCli(commandOf(0), { data }));
  return async (round: number, fraction: number) => {
    const [args, start] = [commandOf(round), performance.now()];
    const outcome = await killAfter(fraction * duration, args, data);
    duration = outcome === 'finished' ? performance.now() - start : duration * 1.1;
    return outcome;
  };
}

/** Two sources that both carry the round's mark, so that half a sync would show. */
function markedUpstream(round: number): string {
  const folder = tempFolder();
  writeFiles(path.join(folder, 'website'), gatePage('SidecarContainers', `Mark ${round}.`));
  writeFiles(folder, { 'kubernetes/CHANGELOG/CHANGELOG-1.33.md': changelog('1.33', 990_002, `Teapot mark ${round}.`) });
  return folder;
}

/** Starts a server on the folder, and returns what it answers. */
async function served(data: string, pages: string[]): Promise<string[]> {
  const server = await startServer({ data });
  try {
    const responses = await Promise.all(pages.map((page) => fetch(server.url + page)));
    for (const { status, url } of responses) assert.equal(status, 200, url);
    return await Promise.all(responses.map((response) => response.text()));
  } finally {
    await server.stop();
  }
}

async function proveKills(): Promise<void> {
  const data = tempFolder();
  const startMs = await timed(async () => (await startServer({ data })).stop());
  const killSync = await killerOf((round) => ['sync', '--from', markedUpstream(round)], data);
  const killImport = await killerOf((round) => ['import', articleFile(`team${round}x`)], data);

  const imported = new Set([0]);
  let [mark, kills] = [0, 0];
  // A little past the usual duration, so that some kills come just after the commit.
  const moment = fc.noBias(fc.integer({ min: 50, max: 1100 })).map((thousandths) => thousandths / 1000);
  for (const [index, [a, b, c]] of fc.sample(fc.tuple(moment, moment, moment), { seed, numRuns: rounds }).entries()) {
    const [round, fresh] = [index + 1, tempFolder()];
    const started = await killAfter(a * startMs, ['serve', '--port', '0'], fresh);
    await served(fresh, ['/healthz', '/api/v1/gates/SidecarContainers']);
    const synced = await killSync(round, b);
    const added = await killImport(round, c);
    kills += [started, synced, added].filter((outcome) => outcome === 'killed').length;

    const pages = ['/gates/SidecarContainers', '/api/v1/notes?q=teapot', '/api/v1/notes?q=matters+team'];
    const [gate, note, entries] = await served(data, pages);
    const [inPage, inNote] = [gate!, note!].map((text) => Number(/[Mm]ark (\d+)\./.exec(text)?.[1]));
    assert.equal(inPage, inNote, 'half a sync');
    assert.ok(inPage === round || (inPage === mark && synced === 'killed'), 'a sync was lost');
    mark = inPage!;
    if (added === 'finished' || entries!.includes(`team${round}x`)) imported.add(round);
    for (const kept of imported) assert.ok(entries!.includes(`team${kept}x`), `import ${kept} was lost`);
    const landed = (yes: boolean) => (yes ? 'landed' : 'left no trace');
    console.log(
      `  ${round}: first start ${started}; sync ${synced}, ${landed(mark === round)}; import ${added}, ${landed(imported.has(round))}`,
    );
  }
  console.log(
    `ok: ${kills} kills in ${rounds} rounds: every next start worked, and all ${imported.size} imports stayed.`,
  );
}

await proveReadersDuringSync();
await proveKills();
