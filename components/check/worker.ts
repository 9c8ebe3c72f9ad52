import type { FieldRules } from '@/lib/can-i-use/model';
import { runCheck } from '@/lib/check/check';
import { fixOf, type Fix } from '@/lib/check/fix';
import { allFindings, type Finding, type Hop, type Report, type Task } from '@/lib/check/model';
import type { Releases } from '@/lib/check/plan/route';
import { reportMarkdown } from '@/lib/check/report/markdown';
import { findingCauses, objectOf, taskCauses, type Cause } from '@/lib/check/report/outline';
import { bySeverity, judgedByText, summaryOf, unclearIn, worstOf } from '@/lib/check/report/summary';
import { readShared, shareFragment } from '@/lib/check/share';
import { judgeWorkloads } from '@/lib/can-i-use/upgrade';
import type { Severity } from '@/lib/rules/codes';
import { siteAddress } from '@/lib/urls';
import { answerJobs, drawn, MOST_DRAWN } from './answer-jobs';
import type { Job } from './draft-store';
import type { Mark } from './editor';

export type CheckJob = Job<Releases>;

export type Place = Pick<Finding, 'file' | 'line'> & { note: string };

/** The first of equal findings or tasks, with the places of all. */
export type Drawn<T> = T & { places: Place[]; count: number };
export type DrawnHop = Omit<Hop, 'before' | 'after'> & Record<'before' | 'after', Drawn<Task>[]>;

/** Its lists are cut to what a page can draw. */
export interface Answer extends Pick<Report, 'from' | 'to' | 'running' | 'skipped' | 'notices'> {
  causes: Drawn<Finding>[];
  marks: (Mark & { file: string })[];
  plan: DrawnHop[];
  cut: boolean;
  summary: string;
  judgedBy: string;
  worst: Severity | null;
  markdown: string;
  fragment: string;
  /** The link lacks some of what the verdict rests on. */
  isLinkPartial: boolean;
  /** Null without a running release, or where nothing can go yet. */
  fix: Fix | null;
}

const MOST_PLACES = 12;

const drawnCauses = <T extends Finding | Task>(causes: Cause<T>[]): Drawn<T>[] =>
  drawn(causes).map(({ places, ...first }) => ({
    // What an edit is made from is large, and not drawn.
    ...({ ...first, setting: null, edit: null } as unknown as T),
    places: places
      .slice(0, MOST_PLACES)
      .map((place) => ({ file: place.file, line: place.line, note: objectOf(place) })),
    count: places.length,
  }));

function check({ inputs, options }: CheckJob, rules: FieldRules): Answer {
  const report = runCheck(inputs, options, rules, judgeWorkloads);
  const { from, to, running, skipped, notices, plan } = report;
  const findings = allFindings(report);
  const causes = findingCauses(findings);
  const cut =
    [causes, skipped, notices].some(({ length }) => length > MOST_DRAWN) ||
    causes.some(({ places }) => places.length > MOST_PLACES);
  const fix = from ? fixOf(inputs, report, rules) : null;
  const fragment = shareFragment(report);
  const worst = worstOf(findings);
  return {
    ...{ from, to, running, skipped: drawn(skipped), notices: drawn(notices), cut, fragment },
    causes: drawnCauses(causes),
    marks: drawn(bySeverity(findings)).map(({ file, line, severity, verdict }) => ({ file, line, severity, verdict })),
    plan: plan.map((hop) => ({
      ...hop,
      before: drawnCauses(taskCauses(hop.before)),
      after: drawnCauses(taskCauses(hop.after)),
    })),
    summary: summaryOf(report),
    judgedBy: judgedByText(report),
    worst: worst !== 'error' && unclearIn(report, 'gap') + unclearIn(report, 'unread') > 0 ? 'warning' : worst,
    markdown: reportMarkdown(report, siteAddress(), cut),
    isLinkPartial: readShared(fragment).omitted > 0,
    fix: fix?.deleted.length ? fix : null,
  };
}

answerJobs(check);
