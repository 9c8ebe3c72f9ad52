import colours from 'picocolors';
import type { Finding, Hop, Report, Task } from '@/lib/check/model';
import {
  actionNotePath,
  flipText,
  hopHeadings,
  hopTitle,
  LAGGING_NODES,
  noteWords,
  planTitle,
  skewText,
} from '@/lib/check/report/plan';
import {
  bySeverity,
  judgedByText,
  locationOf,
  noticeText,
  receiverOf,
  settingOf,
  summaryOf,
  worstOf,
} from '@/lib/check/report/summary';
import { terminalText } from '@/lib/formats/terminal';

const { bold, dim, green, red, yellow } = colours;
const COLOURS = { error: red, warning: yellow, info: green };

/** The first line has the `file:line: severity:` shape that editors and CI logs turn into links. */
function findingText(finding: Finding, origin: string): string {
  const { severity, verdict, statement, fix, link } = finding;
  const label = COLOURS[severity](verdict === 'ok' ? 'ok:' : `${severity}:`);
  const tags = [verdict !== 'ok' && verdict, receiverOf(finding)].filter(Boolean).join(', ');
  return [
    `${terminalText(locationOf(finding))}: ${label} ${bold(terminalText(settingOf(finding)))}${tags && ` (${tags})`}`,
    `    ${terminalText(statement)}`,
    ...(fix ? [`    Fix: ${terminalText(fix)}`] : []),
    ...(link ? [`    ${dim(origin + link)}`] : []),
  ].join('\n');
}

export const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[bold(title), ...lines.map((line) => `  ${terminalText(line)}`)].join('\n')] : [];

const taskLine = (task: Task): string => `${locationOf(task)}: ${settingOf(task)}: ${task.message}`;

function hopText(hop: Hop, origin: string): string {
  const headings = hopHeadings(hop);
  const part = (title: string, lines: string[]) =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
  const skew = skewText(hop);
  const lines = [
    ...part(headings.before, [...hop.before.map(taskLine), ...(skew ? [skew] : [])]),
    ...part(
      headings.notes,
      hop.notes.map((note) => `- ${noteWords(note)} ${origin + actionNotePath(note)}`),
    ),
    ...part(
      headings.defaultChanges,
      hop.defaultChanges.map((flip) => `${flip.gate}: ${flipText(flip, hop)}`),
    ),
    ...part(headings.after, hop.after.map(taskLine)),
  ];
  return section(hopTitle(hop), lines.length > 0 ? lines : ['Nothing to do.']).join();
}

/** What stops a component comes first. The answer comes last, where a terminal and a CI log end. */
export function reportText(report: Report, origin: string): string {
  const colour = COLOURS[worstOf(report.findings) ?? 'warning'];
  const findings = bySeverity(report.findings);
  const blocks = [
    ...findings.map((finding) => findingText(finding, origin)),
    ...section(planTitle(report), report.plan.length > 0 ? [LAGGING_NODES] : []),
    ...report.plan.map((hop) => hopText(hop, origin)),
    ...section(
      'Skipped',
      report.skipped.map((skipped) => `${locationOf(skipped)}: ${skipped.gate}: ${skipped.reason}`),
    ),
    ...section('Notices', report.notices.map(noticeText)),
    [judgedByText(report), bold(colour(summaryOf(report)))].filter(Boolean).join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
