import type { Report } from '../model';
import { messageOf, summaryOf } from './summary';

/** `origin` is that of the site that serves the gates' histories. */
export const reportJson = (report: Report, origin: string) => ({
  to: report.to,
  from: report.from,
  summary: summaryOf(report),
  findings: report.findings.map((finding) => {
    const { gate, value, verdict, severity, component, file, line, fix, since, basis, link, goneBy, safeFrom } =
      finding;
    const message = messageOf(finding);
    return {
      gate,
      value,
      verdict,
      severity,
      component,
      file,
      line,
      message,
      fix,
      since,
      goneBy,
      safeFrom,
      basis,
      url: link && origin + link,
    };
  }),
  skipped: report.skipped,
  defaultChanges: report.defaultChanges,
  notices: report.notices,
});
