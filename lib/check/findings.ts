import { shown } from './judge/judge';
import { givenTo, type Process } from './judge/processes';
import type { Finding, Report, Skipped } from './model';
import type { Route } from './plan/route';

/** What the target makes of one process's settings, and when that starts to matter. */
export function findingsOf(route: Route, process: Process, number: number): Pick<Report, 'findings' | 'skipped'> {
  const { file } = process;
  const timingOf = route.timer(process, givenTo(process, route.to.minor));
  const findings: Finding[] = [];
  const skipped: Skipped[] = [];
  for (const outcome of route.judgeAt(route.to).outcomesOf(process)) {
    const { entry, name, program, result } = outcome;
    if (typeof result === 'string') {
      if (name) skipped.push({ gate: shown(name), file, line: entry.line, reason: result });
      continue;
    }
    findings.push({
      gate: shown(name),
      value: shown(entry.value ?? ''),
      component: program.component,
      file,
      line: entry.line,
      process: number,
      emulated: program.emulated?.minor ?? null,
      ...result,
      ...(entry.doubt &&
        result.severity === 'error' && { severity: 'warning', statement: `${result.statement} ${entry.doubt}` }),
      ...timingOf(outcome),
    });
  }
  return { findings, skipped };
}
