import { answerJobs, drawn, MOST_DRAWN } from '@/components/check/answer-jobs';
import type { Job } from '@/components/check/draft-store';
import { isComplete, questionOf, reportOn, type Report } from '@/lib/can-i-use/ask';
import type { FieldRules } from '@/lib/can-i-use/model';
import { gridOf, type GridRow } from '@/lib/can-i-use/report/grid';
import { reportMarkdown } from '@/lib/can-i-use/report/markdown';
import { answerText, fails, requestSentences, scopeSentences } from '@/lib/can-i-use/report/sentences';
import { isMetrics } from '@/lib/check/metrics';
import type { Severity } from '@/lib/check/model';
import { isoDate } from '@/lib/lifecycle/releases';
import { siteAddress } from '@/lib/urls';

/** `on` is null for the supported releases, or the cluster's own. */
export type ManifestsJob = Job<{ on: string | null }>;

/** Its lists are cut to what a page can draw. */
export interface Answer extends Pick<Report, 'releases' | 'notJudged'> {
  summary: string;
  severity: Severity;
  rows: GridRow[];
  cut: boolean;
  requests: string[];
  scope: string[];
  markdown: string;
}

function judge({ inputs, options: { on } }: ManifestsJob, rules: FieldRules): Answer {
  const metrics = inputs.find(({ text }) => isMetrics(text));
  const manifests = inputs.filter((input) => input !== metrics);
  const report = reportOn(manifests, questionOf({ on, metrics, today: isoDate(new Date()) }, rules), rules);
  const { releases, uses, notJudged } = report;
  return {
    releases,
    summary: answerText(report),
    severity: fails(report) ? 'error' : isComplete(report) && notJudged.length === 0 ? 'info' : 'warning',
    rows: gridOf(drawn([...uses.filter(fails), ...uses.filter((use) => !fails(use))]), releases, rules),
    notJudged: drawn(notJudged),
    cut: Math.max(uses.length, notJudged.length) > MOST_DRAWN,
    requests: requestSentences(report),
    scope: scopeSentences(report),
    markdown: reportMarkdown(report, siteAddress()),
  };
}

answerJobs('fields', judge);
