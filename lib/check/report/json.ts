import { pick } from 'es-toolkit';
import type { Report } from '../model';
import { actionNotePath } from './plan';
import { errorsFirst, messageOf, summaryOf } from './summary';

/** `origin` is that of the site that serves the gates' histories. */
export const reportJson = (report: Report, origin: string) => ({
  to: report.to,
  from: report.from,
  judgedBy: report.judgedBy,
  summary: summaryOf(report),
  findings: errorsFirst(report.findings).map((finding) => ({
    ...pick(finding, ['gate', 'value', 'verdict', 'severity', 'component', 'file', 'line']),
    message: messageOf(finding),
    ...pick(finding, ['fix', 'since', 'goneBy', 'safeFrom', 'basis', 'running']),
    url: finding.link && origin + finding.link,
  })),
  plan: report.plan.map((hop) => ({
    ...hop,
    notes: hop.notes.map((note) => ({
      ...pick(note, ['id', 'release', 'prs', 'gist']),
      url: origin + actionNotePath(note),
    })),
  })),
  skipped: report.skipped,
  defaultChanges: report.defaultChanges,
  notices: report.notices,
});
