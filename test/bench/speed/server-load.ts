import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import autocannon from 'autocannon';
import { delay } from 'es-toolkit';
import fc from 'fast-check';
import type { Gate } from '@/lib/lifecycle/model';
import { FIXED_OPTIONS, SORTS } from '@/lib/timeline/filters';
import { gatePath, withQuery } from '@/lib/urls';
import { report } from './figures';

const TURNS = 4;
const TURN_SECONDS = 3;
// By count and not by time, so that a slow route is as well compiled as a quick one.
const WARM_UP_REQUESTS = 2000;
const VARIED = 500;
const GZIP = { 'accept-encoding': 'gzip' };
const WARM_GATE = gatePath('InPlacePodVerticalScaling');
const SEARCHES = [
  'sidecar',
  'pod resize',
  'kubelet',
  'feature gate',
  '昇格',
  'ip',
  'deprecated flag',
  '128247',
  'volume',
  'scheduler',
];

let requests = 0;
/** No address is asked for twice. */
const unseen = (path: string) => `${path}${path.includes('?') ? '&' : '?'}request=${requests++}`;

function inTurn(paths: string[]): () => string {
  let turn = 0;
  return () => paths[turn++ % paths.length]!;
}

async function rate(
  url: string,
  nextPath: () => string,
  extent: { duration: number } | { amount: number },
): Promise<number> {
  const result = await autocannon({
    url,
    ...extent,
    connections: 10,
    timeout: 60,
    headers: GZIP,
    requests: [{ setupRequest: (request) => ({ ...request, path: nextPath() }) }],
  });
  assert.equal(result.non2xx + result.errors, 0, 'Some requests failed');
  return result['2xx'] / result.duration;
}

const ABOUT = () => '/about';

/** It takes turns with `/about`, since a shared host's speed drifts within a minute. */
async function ratesInTurn(url: string, nextPath: () => string): Promise<{ own: number; about: number }> {
  await rate(url, nextPath, { amount: WARM_UP_REQUESTS });
  const rates = { own: 0, about: 0 };
  for (let turn = 0; turn < TURNS; turn++) {
    rates.about += (await rate(url, ABOUT, { duration: TURN_SECONDS })) / TURNS;
    rates.own += (await rate(url, nextPath, { duration: TURN_SECONDS })) / TURNS;
  }
  return rates;
}

export async function workloadOf(url: string) {
  const { gates } = (await (await fetch(`${url}/api/v1/gates?sort=name`)).json()) as { gates: Gate[] };
  const sometimes = <T>(values: T[]) => fc.option(fc.constantFrom(...values), { freq: 2 });
  const filters = fc.record({
    sig: fc.subarray([...new Set(gates.map(({ sig }) => sig))], { maxLength: 3 }),
    stage: sometimes([...FIXED_OPTIONS.stage]),
    release: sometimes(['1.25', '1.30', '1.32', '1.35']),
    q: sometimes(['pod', 'vol', 'in place', 'a']),
    sort: sometimes(SORTS),
  });
  return {
    timeline: inTurn(fc.sample(filters, { seed: 1, numRuns: VARIED }).map((query) => withQuery('/', { ...query }))),
    gate: inTurn(
      fc.sample(fc.constantFrom(...gates), { seed: 1, numRuns: 500, unbiased: true }).map(({ name }) => gatePath(name)),
    ),
    search: inTurn(SEARCHES.map((q) => withQuery('/api/v1/notes', { q }))),
  };
}
type Workload = Awaited<ReturnType<typeof workloadOf>>;

export async function measureWarmGate(url: string): Promise<void> {
  await rate(url, ABOUT, { amount: WARM_UP_REQUESTS });
  const { own, about } = await ratesInTurn(url, () => WARM_GATE);
  const baseline = { name: '/about', value: about };
  report({ name: 'Warm gate page', value: own, unit: '/s', baseline, aim: { on: 'ratio', atLeast: 0.8 } });
}

/** Reads Linux's /proc. "Not growing" compares the minute's end with its middle. */
export async function measureMemory(url: string, pid: number, { timeline, gate, search }: Workload): Promise<void> {
  const other = inTurn([
    '/releases/1.32',
    '/compare/1.30...1.33',
    '/sigs/apps',
    '/insights',
    '/notes',
    '/feed.xml',
    '/about',
  ]);
  const kinds = [timeline, gate, search, () => `/api/v1${gate()}`, timeline, gate];
  let turn = 0;
  const mixed = () => (++turn % 7 === 0 ? other() : unseen(kinds[turn % kinds.length]!()));
  const after = async (seconds: number) => {
    await rate(url, mixed, { duration: seconds });
    // Lets the load's own connections close.
    await delay(2000);
    const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
    return { memory: kilobytes / 1024, files: readdirSync(`/proc/${pid}/fd`).length };
  };
  const [middle, end] = [await after(30), await after(30)];
  const memory = { value: end.memory, unit: ' MB', baseline: { name: 'at 30 s', value: middle.memory } };
  report({ name: 'Memory after a minute of mixed load', ...memory, aim: { on: 'value', atMost: 600 } });
  report({ name: 'Memory growth', ...memory, aim: { on: 'ratio', atMost: 1.1 } });
  report({
    name: 'Open files',
    value: end.files,
    baseline: { name: 'at 30 s', value: middle.files },
    aim: { on: 'ratio', atMost: 1 },
  });
}
