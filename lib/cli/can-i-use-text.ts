import colours from 'picocolors';
import type { Report, Use } from '@/lib/can-i-use/model';
import { fails, isComplete } from '@/lib/can-i-use/outcome';
import { causesOf, reasonsOf, type Shared } from '@/lib/can-i-use/report/causes';
import { FILE_HEADINGS, fileRows } from '@/lib/can-i-use/report/charts';
import {
  answerText,
  objectText,
  othersText,
  outcomeSentences,
  reasonText,
  remarksOn,
  requestSentences,
  requestsTitle,
  scopeSentences,
} from '@/lib/can-i-use/report/sentences';
import { terminalText } from '@/lib/formats/terminal';
import { locationOf, noticeText } from '@/lib/text/places';
import { citedText } from '@/lib/text/platform';

const { bold, dim, green, red, yellow } = colours;

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[bold(title), ...lines.map((line) => `  ${terminalText(line)}`)].join('\n')] : [];

/** The first line has the `file:line: severity:` shape that editors and CI logs turn into links. */
function textOfCause(same: Shared<Use>, releases: string[]): string {
  const [use] = same;
  const label = fails(use) ? red('error:') : green('ok:');
  const gates = use.gates.length > 0 ? ` (${use.gates.join(', ')})` : '';
  return [
    `${terminalText(locationOf(use))}: ${label} ${bold(terminalText(use.label))}${gates}`,
    ...[`${objectText(use)}: ${use.path}`, othersText(same)]
      .filter(Boolean)
      .map((line) => `    ${dim(terminalText(line))}`),
    ...[...outcomeSentences(use, releases), ...remarksOn(use)].map((sentence) => `    ${sentence}`),
  ].join('\n');
}

function fileTable(report: Report): string[] {
  const rows = fileRows(report);
  const width = rows.reduce((most, [file]) => Math.max(most, file!.length), 4);
  const line = ([file, from, because]: string[]) => `${file!.padEnd(width)}  ${from!.padEnd(10)}  ${because}`.trimEnd();
  return rows.length > 0 ? [FILE_HEADINGS, ...rows].map(line) : [];
}

export function reportText(report: Report): string {
  const { uses, releases, notJudged, notices, warnings } = report;
  const colour = fails(report) ? red : isComplete(report) && notJudged.length + warnings.length === 0 ? green : yellow;
  const blocks = [
    bold(colour(terminalText(answerText(report)))),
    ...warnings.map((one) => `${terminalText(locationOf(one))}: ${yellow('warning:')} ${terminalText(one.message)}`),
    ...causesOf(uses).map((same) => textOfCause(same, releases)),
    ...section(requestsTitle(report), requestSentences(report)),
    ...section('Platform', report.platforms.map(citedText)),
    ...section('The oldest release for each file', fileTable(report)),
    ...section('Not judged', reasonsOf(notJudged).map(reasonText)),
    ...section('Notices', notices.map(noticeText)),
    ...scopeSentences(report).map((sentence) => dim(sentence)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
