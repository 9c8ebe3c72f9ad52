import { markdownLink, markdownProse, markdownTable, markdownText } from '@/lib/formats/markdown';
import { gatePath } from '@/lib/urls';
import { VERDICTS, type Finding, type Hop, type Report, type Task } from '../model';
import { actionNotePath, flipText, hopHeadings, hopTitle, LAGGING_NODES, noteWords, planTitle, skewText } from './plan';
import { bySeverity, judgedByText, locationOf, messageOf, noticeText, receiverOf, summaryOf } from './summary';

// Markdown gets pasted in public, and a mistyped setting may have swallowed the flags beside it.
const NAME = /^(?:--(?:emulated|min-compatibility)-version$|[^\s;-][^\s;]*)/;
const VALUE = /^["']?(?:true|false|yes|no|on|off|[01tfyn]|v?\d\.\d+)["']?(?=$|[\s;])/i;

const keptOf = (text: string, shape: RegExp): string => {
  const kept = shape.exec(text)?.[0] ?? '';
  return kept === text ? text : `${kept}…`;
};
const isWhole = (gate: string): boolean => keptOf(gate, NAME) === gate;
const bareSetting = ({ gate, value }: Task | Finding): string =>
  (isWhole(gate) && value ? `${gate}=${keptOf(value, VALUE)}` : keptOf(gate, NAME)) || '(blank)';

const table = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length > 0 ? [`### ${title}`, markdownTable(headings, rows)] : [];

const list = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`**${title}**`, items.map((item) => `- ${item}`).join('\n')] : [];

const taskItem = (task: Task): string =>
  markdownText(`${bareSetting(task)} (${locationOf(task)}): ${isWhole(task.gate) ? task.message : 'Correct it.'}`);

function hopBlocks(hop: Hop, origin: string): string[] {
  const headings = hopHeadings(hop);
  const skew = skewText(hop);
  return [
    `#### ${hopTitle(hop)}`,
    ...list(headings.before, [...hop.before.map(taskItem), ...(skew ? [skew] : [])]),
    ...list(
      headings.notes,
      hop.notes.map(
        (note) => `${markdownProse(noteWords(note))} ${markdownLink('Note', origin + actionNotePath(note))}`,
      ),
    ),
    ...list(
      headings.defaultChanges,
      hop.defaultChanges.map(
        (flip) => `${markdownLink(flip.gate, origin + gatePath(flip.gate, flip.release))}: ${flipText(flip, hop)}`,
      ),
    ),
    ...list(headings.after, hop.after.map(taskItem)),
  ];
}

export function reportMarkdown(report: Report, origin: string): string {
  const findings = bySeverity(report.findings);
  const blocks = [
    `## Feature gate check for Kubernetes ${report.to}`,
    `${summaryOf(report)} ${judgedByText(report)}`.trim(),
    ...table(
      'Findings',
      ['Severity', 'Verdict', 'Setting', 'Component', 'Where', 'What to do'],
      findings.map((finding) => [
        finding.severity,
        finding.verdict,
        finding.link ? markdownLink(bareSetting(finding), origin + finding.link) : markdownText(bareSetting(finding)),
        receiverOf(finding) || 'any',
        markdownText(locationOf(finding)),
        markdownText(isWhole(finding.gate) ? messageOf(finding) : VERDICTS[finding.verdict].meaning),
      ]),
    ),
    ...report.notices.map((notice) => `> ${markdownText(noticeText(notice))}`),
    ...(report.plan.length > 0 ? [`### ${planTitle(report)}`, LAGGING_NODES] : []),
    ...report.plan.flatMap((hop) => hopBlocks(hop, origin)),
    ...table(
      'Skipped',
      ['Gate', 'Where', 'Why'],
      report.skipped.map((skipped) =>
        [keptOf(skipped.gate, NAME), locationOf(skipped), skipped.reason].map(markdownText),
      ),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
