import { answerJobs, drawn, MOST_DRAWN } from '@/components/check/answer-jobs';
import type { Job } from '@/components/check/draft-store';
import { questionOf, reportOn } from '@/lib/can-i-use/ask';
import type { FieldRules, NotJudged, Report } from '@/lib/can-i-use/model';
import { fails, isComplete } from '@/lib/can-i-use/outcome';
import { partMetrics } from '@/lib/can-i-use/pasted';
import { causesOf, reasonsOf } from '@/lib/can-i-use/report/causes';
import { fileRows } from '@/lib/can-i-use/report/charts';
import { gridOf, type GridRow } from '@/lib/can-i-use/report/grid';
import { reportMarkdown } from '@/lib/can-i-use/report/markdown';
import { answerText, othersText, scopeSentences } from '@/lib/can-i-use/report/sentences';
import type { Severity } from '@/lib/rules/codes';
import type { Platform } from '@/lib/lifecycle/platform';
import { isoDate } from '@/lib/lifecycle/releases';
import { siteAddress } from '@/lib/urls';

/** `on` is null for the supported releases, or the cluster's own. */
export type ManifestsJob = Job<{ on: string | null }> & { platform: Platform | null };

/** Its lists are cut to what a page can draw. */
export interface Answer extends Pick<Report, 'releases' | 'targets' | 'requests' | 'platforms' | 'warnings'> {
  summary: string;
  /** The answer for the cluster whose metrics were given, where the summary is about other releases. */
  ownCluster: string | null;
  severity: Severity;
  rows: GridRow[];
  files: string[][];
  notJudged: (NotJudged & { others: string })[];
  cut: boolean;
  scope: string[];
  markdown: string;
}

function judge({ inputs, platform, options }: ManifestsJob, rules: FieldRules): Answer {
  const { manifests, metrics } = partMetrics(inputs);
  const ask = (on: string | null) =>
    reportOn(manifests, questionOf({ on, platform, metrics, today: isoDate(new Date()) }, rules), rules);
  const report = ask(options.on);
  const { releases, targets, requests, platforms, warnings } = report;
  const [causes, reasons, files] = [causesOf(report.uses), reasonsOf(report.notJudged), fileRows(report)];
  return {
    ...{ releases, targets, requests, platforms, warnings },
    summary: answerText(report),
    ownCluster: metrics && options.on && report.objects > 0 ? answerText(ask(null)) : null,
    severity: fails(report)
      ? 'error'
      : isComplete(report) && reasons.length + warnings.length === 0
        ? 'info'
        : 'warning',
    rows: gridOf(drawn(causes), report, rules),
    files: drawn(files),
    notJudged: drawn(reasons).map((same) => ({ ...same[0], others: othersText(same) })),
    cut: Math.max(causes.length, reasons.length, files.length) > MOST_DRAWN,
    scope: scopeSentences(report),
    markdown: reportMarkdown(report, siteAddress()),
  };
}

answerJobs(judge);
