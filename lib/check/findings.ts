import { memoize } from 'es-toolkit';
import { isJudged, shown } from './judge/judge';
import type { Finding, Process, Skipped } from './model';
import { adviserFor } from './plan/adviser';
import type { Route } from './plan/route';
import type { Change } from './plan/schedule';

const PLACES = ['file', 'line', 'offset', 'flagLines'];

/** Equal for processes that differ only in where they are written. A fleet has many such. */
const settingsKey = (process: Process): string =>
  JSON.stringify(process, (key, value) =>
    PLACES.includes(key) ? undefined : value instanceof Map || value instanceof Set ? [...value] : value,
  );

/** What the target makes of each setting, when that starts to matter, and what to do. */
export function findingsOf(route: Route, processes: Process[]) {
  const adviserOf = memoize((process: Process) => adviserFor(route, process), { getCacheKey: settingsKey });
  const changes = new Map<Finding, Change[]>();
  const skipped: Skipped[] = [];
  for (const [position, process] of processes.entries()) {
    const { file, source } = process;
    const advise = adviserOf(process);
    for (const outcome of route.judgeAt(route.to).outcomesOf(process)) {
      const { entry, name, program } = outcome;
      if (!isJudged(outcome)) {
        if (name) skipped.push({ gate: shown(name), file, line: entry.line, reason: String(outcome.result) });
        continue;
      }
      const { changes: own, ...advised } = advise(outcome);
      const doubted = entry.doubt && advised.severity === 'error';
      const doubt = doubted && ({ severity: 'warning', statement: `${advised.statement} ${entry.doubt}` } as const);
      const setting = { gate: shown(name), value: shown(entry.value ?? ''), component: program.component };
      const place = { file, line: entry.line, process: position + 1, running: source === 'running' };
      changes.set({ ...setting, ...place, emulated: program.emulated?.minor ?? null, ...advised, ...doubt }, own);
    }
  }
  return { findings: [...changes.keys()], changesOf: (finding: Finding) => changes.get(finding)!, skipped };
}
