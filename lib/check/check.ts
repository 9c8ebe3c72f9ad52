import { compareVersions } from '@/lib/lifecycle/version';
import { defaultChanges } from './default-changes';
import { extractAll } from './extract/inputs';
import { Hearing } from './judge/hearing';
import { Rulebook } from './judge/rulebook';
import { readMetrics } from './metrics';
import type { Input, Invocation, Notice, Report } from './model';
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

/** Finds the settings in the inputs, and judges them as the components of release `to` would. Throws a `InputError`. */
export function runCheck(inputs: Input[], releases: Releases, rules: CheckRules): Report {
  const book = new Rulebook(rules);
  const to = book.target(releases.to);
  const from = releases.from ? book.target(releases.from) : null;

  const extractions = extractAll(inputs, (name) => book.resembles(name));
  const read = inputs.flatMap(({ file, text }, index) => [
    { file, ...extractions[index]! },
    { file, ...readMetrics(text, book, from) },
  ]);

  const kubeletForms = new Set(read.flatMap(({ invocations }) => invocations.map(kubeletForm)));
  const split = kubeletForms.has('file') && kubeletForms.has('flag');
  const hearing = new Hearing(book, to);
  for (const { file, invocations } of read) {
    for (const invocation of invocations) hearing.hear(file, invocation, split && kubeletForm(invocation) !== null);
  }

  const order = new Map(inputs.map(({ file }, index) => [file, index]));
  const inOrder = <T extends { file: string; line: number }>(items: T[]) =>
    items.sort((a, b) => order.get(a.file)! - order.get(b.file)! || a.line - b.line);
  const findings = inOrder(hearing.findings);
  const notices: Notice[] = read.flatMap(({ file, notices }) => notices.map((notice) => ({ file, ...notice })));
  if (from && compareVersions(from.version, to.version) > 0) {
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
    skipped: inOrder(hearing.skipped),
    defaultChanges: from ? defaultChanges(book, from, to, findings) : [],
    notices,
  };
}
