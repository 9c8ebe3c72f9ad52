import { isDowngrade } from '@/lib/lifecycle/way';
import { extractAll } from './extract/inputs';
import { findingsOf } from './findings';
import { shown } from './judge/judge';
import { mergeKubelets } from './judge/kubelet';
import { processOf } from './judge/processes';
import { RuleIndex } from './judge/rule-index';
import { readMetrics } from './metrics';
import type { Extraction, Input, Notice, Process, Report, Skipped } from './model';
import { defaultChanges } from './plan/defaults';
import { planOf } from './plan/hops';
import { Route } from './plan/route';
import type { CheckRules } from './rules';

export interface Releases {
  to: string;
  from?: string | null;
}

/** Parts what Kubernetes receives from what it does not. */
function sortOut(index: RuleIndex, read: (Extraction & { file: string })[]) {
  const processes: Process[] = [];
  const foreign: Skipped[] = [];
  for (const { file, invocations } of read) {
    for (const invocation of invocations) {
      const process = processOf(index, file, invocation);
      if (typeof process !== 'string') processes.push(process);
      else {
        const entries = invocation.assignments.flatMap(({ entries }) => entries).filter(({ name }) => name);
        for (const { name, line } of entries) foreign.push({ gate: shown(name), file, line, reason: process });
      }
    }
  }
  return { processes: mergeKubelets(processes), foreign };
}

/** Finds the settings in the inputs, and judges them as the components of release `to` would. Throws an `InputError`. */
export function runCheck(inputs: Input[], releases: Releases, rules: CheckRules): Report {
  const index = new RuleIndex(rules);
  const to = index.target(releases.to);
  const from = releases.from ? index.target(releases.from) : null;
  const route = new Route(index, from, to);

  const extractions = extractAll(inputs, (name) => index.resembles(name));
  const read = inputs.flatMap(({ file, text }, position) => [
    { file, ...extractions[position]! },
    { file, ...readMetrics(text, index, from) },
  ]);
  const { processes, foreign } = sortOut(index, read);
  const { findings, changesOf, skipped } = findingsOf(route, processes);

  const order = new Map(inputs.map(({ file }, position) => [file, position]));
  const inOrder = <T extends { file: string; line: number }>(items: T[]) =>
    items.sort((a, b) => order.get(a.file)! - order.get(b.file)! || a.line - b.line);
  const notices: Notice[] = read.flatMap(({ file, notices }) => notices.map((notice) => ({ file, ...notice })));
  if (from && isDowngrade(from, to)) {
    const message = `${from.version} to ${to.version} is a downgrade, and is read as one.`;
    notices.push({ file: null, line: null, message });
  }
  const defaults = defaultChanges(route, processes, findings);
  return {
    to: to.version,
    from: from?.version ?? null,
    judgedBy: { from: from?.observed ?? null, to: to.observed },
    running: read.find(({ release }) => release)?.release ?? null,
    findings: inOrder(findings),
    skipped: inOrder([...foreign, ...skipped]),
    defaultChanges: defaults,
    plan: planOf(route, findings, changesOf, defaults),
    notices,
    processes,
  };
}
