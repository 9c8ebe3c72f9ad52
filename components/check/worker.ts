import { runCheck, type Releases } from '@/lib/check/check';
import { fixInputs, type Fix } from '@/lib/check/fix';
import type { Report, Severity } from '@/lib/check/model';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { bySeverity, summaryOf, worstOf } from '@/lib/check/report/summary';
import type { CheckRules } from '@/lib/check/rules';
import { shareFragment } from '@/lib/check/share';
import { siteAddress } from '@/lib/urls';
import { answerJobs, drawn, MOST_DRAWN } from './answer-jobs';
import type { Job } from './draft-store';

export type CheckJob = Job<Releases>;

export interface Answer {
  /** Its lists are cut to what a page can draw. */
  report: Report;
  cut: boolean;
  summary: string;
  worst: Severity | null;
  markdown: string;
  fragment: string;
  /** Null without a running release, or where nothing can go yet. */
  fix: Fix | null;
}

function check({ inputs, options: { from, to } }: CheckJob, rules: CheckRules): Answer {
  const report = runCheck(inputs, { from, to }, rules);
  const { findings, skipped, notices, plan } = report;
  const mayGo = findings.some(({ severity, safeFrom }) => severity !== 'info' && safeFrom !== null);
  const fix = from && mayGo ? fixInputs(inputs, { from, to }, rules) : null;
  const lists = [findings, skipped, notices, ...plan.flatMap(({ before, after }) => [before, after])];
  return {
    report: {
      ...report,
      findings: drawn(bySeverity(findings)),
      skipped: drawn(skipped),
      notices: drawn(notices),
      plan: plan.map((hop) => ({ ...hop, before: drawn(hop.before), after: drawn(hop.after) })),
      processes: [],
    },
    cut: lists.some(({ length }) => length > MOST_DRAWN),
    summary: summaryOf(report),
    worst: worstOf(findings),
    markdown: reportMarkdown(report, siteAddress()),
    fragment: shareFragment(report),
    fix: fix?.deleted.length ? fix : null,
  };
}

answerJobs('rules', check);
