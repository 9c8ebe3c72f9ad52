import { runCheck, type Releases } from '@/lib/check/check';
import { InputError } from '@/lib/check/limits';
import type { Input, Report, Severity } from '@/lib/check/model';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { summaryOf, worstOf } from '@/lib/check/report/summary';
import type { CheckRules } from '@/lib/check/rules';
import { shareFragment } from '@/lib/check/share';
import { dataPath, siteAddress } from '@/lib/urls';

export interface Job extends Releases {
  inputs: Input[];
}

export interface Answer {
  /** Its lists are cut to what a page can draw. */
  report: Report;
  cut: boolean;
  summary: string;
  worst: Severity | null;
  markdown: string;
  fragment: string;
}

export type Outcome = Answer | { refusal: string };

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

async function work({ inputs, ...releases }: Job): Promise<Outcome> {
  const rules = (await loading) ?? (await (loading = fetchRules()));
  if (!rules)
    return { refusal: 'The list of gates could not be loaded. Check your connection; the next edit tries again.' };
  const report = runCheck(inputs, releases, rules);
  const { findings, skipped, notices } = report;
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const drawn = new Set(errorsFirst.slice(0, MOST_DRAWN));
  return {
    report: {
      ...report,
      findings: findings.filter((finding) => drawn.has(finding)),
      skipped: skipped.slice(0, MOST_DRAWN),
      notices: notices.slice(0, MOST_DRAWN),
    },
    cut: [findings, skipped, notices].some(({ length }) => length > MOST_DRAWN),
    summary: summaryOf(report),
    worst: worstOf(findings),
    markdown: reportMarkdown(report, siteAddress()),
    fragment: shareFragment(report),
  };
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  const failure = (error: Error) => ({
    refusal: error instanceof InputError ? error.message : `The check failed: ${error.message}`,
  });
  self.postMessage(await work(data).catch(failure));
};
