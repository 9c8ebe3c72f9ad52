import { runCheck, type Releases } from '@/lib/check/check';
import { fixInputs, type Fix } from '@/lib/check/fix';
import { InputError } from '@/lib/check/limits';
import type { Report, Severity } from '@/lib/check/model';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { bySeverity, summaryOf, worstOf } from '@/lib/check/report/summary';
import type { CheckRules } from '@/lib/check/rules';
import { shareFragment } from '@/lib/check/share';
import { dataPath, siteAddress } from '@/lib/urls';
import type { Job } from './draft-store';
import type { Refusal } from './use-worker';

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

const MOST_DRAWN = 300;

async function fetchRules(): Promise<CheckRules | null> {
  try {
    const response = await fetch(siteAddress() + dataPath('rules'));
    return response.ok ? ((await response.json()) as CheckRules) : null;
  } catch {
    return null;
  }
}

// The only request that the check makes. It starts before anything is typed, and carries nothing.
let loading = fetchRules();

const drawn = <T>(items: T[]): T[] => items.slice(0, MOST_DRAWN);

async function work({ inputs, options: { from, to } }: CheckJob): Promise<Answer | Refusal> {
  const rules = (await loading) ?? (await (loading = fetchRules()));
  if (!rules)
    return { refusal: 'The list of gates could not be loaded. Check your connection; the next edit tries again.' };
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

self.onmessage = async ({ data }: MessageEvent<CheckJob>) => {
  const failure = (error: Error) => ({
    refusal: error instanceof InputError ? error.message : `The check failed: ${error.message}`,
  });
  self.postMessage(await work(data).catch(failure));
};
