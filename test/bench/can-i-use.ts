// Times can-i-use against parsing alone, on 1,000 and 10,000 objects: npm run bench:can-i-use
import { execFileSync } from 'node:child_process';
import { median } from 'es-toolkit';
import { parseAllDocuments, stringify } from 'yaml';
import { questionOf, reportOn } from '@/lib/can-i-use/ask';
import { reportText } from '@/lib/cli/can-i-use-text';
import { loadRules } from '@/lib/db/rules';

const [SMALL, LARGE, RUNS] = [1000, 10_000, 3];
const MOST_TIMES_PARSING = 3;
/** Ten times the objects, with room for noise. */
const MOST_GROWTH = 13;

function deployment(number: number): string {
  const labels = { app: `web-${number}` };
  const container = {
    name: 'web',
    image: 'web:1',
    ports: [{ containerPort: 80 }],
    env: [{ name: 'PORT', value: '80' }],
  };
  const gated = { hostUsers: false, initContainers: [{ name: 'proxy', image: 'proxy:1', restartPolicy: 'Always' }] };
  const template = { metadata: { labels }, spec: { containers: [container], ...(number % 2 === 0 && gated) } };
  const spec = { selector: { matchLabels: labels }, template };
  const object = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: labels.app }, spec };
  return stringify(object, { aliasDuplicateObjects: false });
}

/** Processor time, which other work on the machine disturbs less than the clock. */
function milliseconds(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.round(median(times));
}

async function measure(count: number) {
  const rules = await loadRules();
  const text = Array.from({ length: count }, (_, number) => deployment(number)).join('---\n');
  const question = questionOf({ on: '1.28...1.35', today: '' }, rules);
  const judging = milliseconds(() => reportText(reportOn([{ file: 'all.yaml', text }], question, rules)));
  const peakMegabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  return { objects: count, judging, peakMegabytes, parsing: milliseconds(() => parseAllDocuments(text)) };
}

// Each size runs in a process of its own, for its peak memory.
const measureApart = (count: number): Awaited<ReturnType<typeof measure>> =>
  JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, String(count)], { encoding: 'utf8' }),
  );

if (process.argv[2]) console.log(JSON.stringify(await measure(Number(process.argv[2]))));
else {
  // A first use sets up the database, which would count as the first size's memory.
  await loadRules();
  const [small, large] = [measureApart(SMALL), measureApart(LARGE)];
  console.table([small, large]);
  const ratios = [
    ['Time against parsing, on 1,000', small.judging / small.parsing, MOST_TIMES_PARSING],
    ['Time, 10,000 against 1,000', large.judging / small.judging, MOST_GROWTH],
    ['Memory, 10,000 against 1,000', large.peakMegabytes / small.peakMegabytes, MOST_GROWTH],
  ] as const;
  for (const [name, ratio, most] of ratios) console.log(`${name}: ${ratio.toFixed(1)}× (at most ${most}×)`);
  if (ratios.some(([, ratio, most]) => ratio > most)) process.exitCode = 1;
}
