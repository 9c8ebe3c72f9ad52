import colours from 'picocolors';
import type { Report } from '@/lib/can-i-use/ask';
import type { Use } from '@/lib/can-i-use/model';
import {
  answerText,
  fails,
  notJudgedText,
  objectText,
  outcomeSentences,
  remarksOn,
  requestSentences,
  scopeSentences,
} from '@/lib/can-i-use/report/sentences';
import { locationOf, noticeText } from '@/lib/check/report/summary';
import { terminalText } from '@/lib/formats/terminal';
import { section } from './check-text';

const { bold, dim, green, red, yellow } = colours;

/** The first line has the `file:line: severity:` shape that editors and CI logs turn into links. */
function textOfUse(use: Use, releases: string[]): string {
  const label = fails(use) ? red('error:') : green('ok:');
  const gates = use.gates.length > 0 ? ` (${use.gates.join(', ')})` : '';
  return [
    `${terminalText(locationOf(use))}: ${label} ${bold(terminalText(use.label))}${gates}`,
    `    ${dim(terminalText(`${objectText(use)}: ${use.path}`))}`,
    ...[...outcomeSentences(use, releases), ...remarksOn(use)].map((sentence) => `    ${sentence}`),
  ].join('\n');
}

export function reportText(report: Report): string {
  const { uses, releases, notJudged, notices, objects } = report;
  const colour = fails(report) ? red : objects > 0 && notJudged.length === 0 ? green : yellow;
  const blocks = [
    bold(colour(terminalText(answerText(report)))),
    ...[...uses.filter(fails), ...uses.filter((use) => !fails(use))].map((use) => textOfUse(use, releases)),
    ...section("What to ask a cluster's owner for", requestSentences(report)),
    ...section(
      'Not judged',
      notJudged.map((one) => `${locationOf(one)}: ${notJudgedText(one)}`),
    ),
    ...section('Notices', notices.map(noticeText)),
    ...scopeSentences(report).map((sentence) => dim(sentence)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
