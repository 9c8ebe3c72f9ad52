import { isDowngrade } from '@/lib/lifecycle/way';
import { extractAll } from './extract/inputs';
import { findingsOf } from './findings';
import { shown } from './judge/judge';
import { processOf, type Process } from './judge/processes';
import { RuleIndex } from './judge/rule-index';
import { readMetrics } from './metrics';
import type { Input, Invocation, Notice, Report, Skipped } from './model';
import { defaultChanges } from './plan/defaults';
import { Route } from './plan/route';
import type { CheckRules } from './rules';

export interface Releases {
  to: string;
  from?: string | null;
}

/** The kubelet merges its flags with its config file, so with both in sight neither is the whole of its gates. */
function kubeletForm({ receiver, assignments }: Invocation): 'file' | 'flag' | null {
  if (typeof receiver === 'string' || receiver.component !== 'kubelet') return null;
  return assignments[0]?.entries[0]?.type ? 'file' : 'flag';
}

/** Finds the settings in the inputs, and judges them as the components of release `to` would. Throws an `InputError`. */
export function runCheck(inputs: Input[], releases: Releases, rules: CheckRules): Report {
  const index = new RuleIndex(rules);
  const to = index.target(releases.to);
  const from = releases.from ? index.target(releases.from) : null;

  const extractions = extractAll(inputs, (name) => index.resembles(name));
  const read = inputs.flatMap(({ file, text }, position) => [
    { file, ...extractions[position]! },
    { file, ...readMetrics(text, index, from) },
  ]);

  const kubeletForms = new Set(read.flatMap(({ invocations }) => invocations.map(kubeletForm)));
  const split = kubeletForms.has('file') && kubeletForms.has('flag');
  const processes: Process[] = [];
  const skipped: Skipped[] = [];
  for (const { file, invocations } of read) {
    for (const invocation of invocations) {
      const process = processOf(index, file, invocation);
      if (typeof process !== 'string')
        processes.push({ ...process, hasMore: split && kubeletForm(invocation) !== null });
      else {
        const entries = invocation.assignments.flatMap(({ entries }) => entries).filter(({ name }) => name);
        for (const { name, line } of entries) skipped.push({ gate: shown(name), file, line, reason: process });
      }
    }
  }
  const route = new Route(index, from, to);
  const judged = processes.map((process, number) => findingsOf(route, process, number + 1));

  const order = new Map(inputs.map(({ file }, index) => [file, index]));
  const inOrder = <T extends { file: string; line: number }>(items: T[]) =>
    items.sort((a, b) => order.get(a.file)! - order.get(b.file)! || a.line - b.line);
  const findings = inOrder(judged.flatMap(({ findings }) => findings));
  const notices: Notice[] = read.flatMap(({ file, notices }) => notices.map((notice) => ({ file, ...notice })));
  if (from && isDowngrade(from, to)) {
    notices.push({
      file: null,
      line: null,
      message: `${from.version} to ${to.version} is a downgrade, and is read as one.`,
    });
  }
  return {
    to: to.version,
    from: from?.version ?? null,
    findings,
    skipped: inOrder([...skipped, ...judged.flatMap(({ skipped }) => skipped)]),
    defaultChanges: defaultChanges(route, findings),
    notices,
  };
}
