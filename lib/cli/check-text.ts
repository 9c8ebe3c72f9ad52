import colours from 'picocolors';
import type { Finding, Report } from '@/lib/check/model';
import { worstOf, defaultsHeading, locationOf, noticeText, settingOf, summaryOf } from '@/lib/check/report/summary';
import { terminalText } from '@/lib/formats/terminal';
import { onOff } from '@/lib/text/wording';

const { bold, dim, green, red, yellow } = colours;
const COLOURS = { error: red, warning: yellow, info: green };

/** The first line has the `file:line: severity:` shape that editors and CI logs turn into links. */
function findingText(finding: Finding, origin: string): string {
  const { severity, verdict, component, statement, fix, link } = finding;
  const label = COLOURS[severity](verdict === 'ok' ? 'ok:' : `${severity}:`);
  const tags = [verdict !== 'ok' && verdict, component].filter(Boolean).join(', ');
  return [
    `${terminalText(locationOf(finding))}: ${label} ${bold(terminalText(settingOf(finding)))}${tags && ` (${tags})`}`,
    `    ${terminalText(statement)}`,
    ...(fix ? [`    Fix: ${terminalText(fix)}`] : []),
    ...(link ? [`    ${dim(origin + link)}`] : []),
  ].join('\n');
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[bold(title), ...lines.map((line) => `  ${terminalText(line)}`)].join('\n')] : [];

/** The answer comes last, where a terminal and a CI log end. */
export function reportText(report: Report, origin: string): string {
  const colour = COLOURS[worstOf(report.findings) ?? 'warning'];
  const blocks = [
    ...section(
      defaultsHeading(report),
      report.defaultChanges.map(
        ({ gate, release, default: on }) => `${release.padEnd(7)} ${onOff(on).padEnd(3)}  ${gate}`,
      ),
    ),
    ...section(
      'Skipped',
      report.skipped.map((skipped) => `${locationOf(skipped)}: ${skipped.gate}: ${skipped.reason}`),
    ),
    ...report.findings.map((finding) => findingText(finding, origin)),
    ...section('Notices', report.notices.map(noticeText)),
    bold(colour(summaryOf(report))),
  ];
  return `${blocks.join('\n\n')}\n`;
}
