import { omit, pick } from 'es-toolkit';
import type { Finding, Report } from '../model';
import { actionNotePath } from './plan';
import { errorsFirst, messageOf, summaryOf } from './summary';

/** `origin` is that of the site that serves the gates' histories. */
export function reportJson(report: Report, origin: string) {
  const common = (finding: Finding) => ({
    ...pick(finding, ['code', 'verdict', 'severity', 'component', 'file', 'line']),
    message: messageOf(finding),
    ...pick(finding, ['fix', 'since', 'goneBy', 'safeFrom', 'basis', 'running']),
    url: finding.link && origin + finding.link,
  });
  return {
    ...pick(report, ['to', 'from', 'platform', 'judgedBy']),
    summary: summaryOf(report),
    ...pick(report, ['checked', 'files', 'unseen']),
    findings: errorsFirst(report.findings).map((one) => ({ ...pick(one, ['gate', 'value']), ...common(one) })),
    options: errorsFirst(report.options).map((one) => ({ ...pick(one, ['kind', 'name']), ...common(one) })),
    workloads: errorsFirst(report.workloads).map((one) => ({
      ...one.object,
      ...pick(one, ['path', 'label', 'gates']),
      ...omit(common(one), ['component', 'safeFrom']),
    })),
    plan: report.plan.map((hop) => ({
      ...hop,
      notes: hop.notes.map((note) => ({
        ...pick(note, ['id', 'release', 'prs', 'gist', 'audience', 'concerns']),
        url: origin + actionNotePath(note),
      })),
    })),
    ...pick(report, ['skipped', 'defaultChanges', 'notices']),
  };
}
