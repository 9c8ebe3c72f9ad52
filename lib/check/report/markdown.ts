import { markdownLink, markdownTable, markdownText } from '@/lib/formats/markdown';
import { onOff } from '@/lib/text/wording';
import { gatePath } from '@/lib/urls';
import { SEVERITIES, type Report } from '../model';
import { defaultsHeading, locationOf, messageOf, noticeText, settingOf, summaryOf } from './summary';

const section = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length > 0 ? [`### ${title}`, markdownTable(headings, rows)] : [];

export function reportMarkdown(report: Report, origin: string): string {
  const findings = SEVERITIES.flatMap((severity) => report.findings.filter((finding) => finding.severity === severity));
  const blocks = [
    `## Feature gate check for Kubernetes ${report.to}`,
    summaryOf(report),
    ...report.notices.map((notice) => `> ${markdownText(noticeText(notice))}`),
    ...section(
      'Findings',
      ['Severity', 'Verdict', 'Setting', 'Component', 'Where', 'What to do'],
      findings.map((finding) => [
        finding.severity,
        finding.verdict,
        finding.link ? markdownLink(settingOf(finding), origin + finding.link) : markdownText(settingOf(finding)),
        finding.component ?? 'any',
        markdownText(locationOf(finding)),
        markdownText(messageOf(finding)),
      ]),
    ),
    ...section(
      'Skipped',
      ['Gate', 'Where', 'Why'],
      report.skipped.map((skipped) => [skipped.gate, locationOf(skipped), skipped.reason].map(markdownText)),
    ),
    ...section(
      defaultsHeading(report),
      ['Gate', 'Release', 'New default'],
      report.defaultChanges.map(({ gate, release, default: on }) => [
        markdownLink(gate, origin + gatePath(gate, release)),
        release,
        onOff(on),
      ]),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
