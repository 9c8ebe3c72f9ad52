import { compact } from 'es-toolkit';
import colours from 'picocolors';
import { allFindings, type Finding, type Hop, type HopNote, type Report, type Task } from '@/lib/check/model';
import { outlineOf, placesText, placeText, publicLink, taskCauses, type Cause } from '@/lib/check/report/outline';
import {
  actionNotePath,
  EVERYONES_NOTES,
  flipText,
  hopHeadings,
  LAGGING_NODES,
  noteWords,
  planTitle,
  skewText,
} from '@/lib/check/report/plan';
import { gapsTitle, judgedByText, receiverOf, summaryOf, unclearIn, worstOf } from '@/lib/check/report/summary';
import { terminalText } from '@/lib/formats/terminal';
import { noticeText } from '@/lib/text/places';

const { bold, dim, green, red, yellow } = colours;
const COLOURS = { error: red, warning: yellow, info: green };
const SCREEN = 40;

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[bold(title), ...lines.map((line) => `  ${terminalText(line)}`)].join('\n')] : [];

const part = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []);

const noteLine = (note: HopNote): string =>
  `${note.release}: ${noteWords(note)}${note.prs[0] ? ` (#${note.prs[0]})` : ''}`;

export function reportText(report: Report, origin: string, verbose = false): string {
  /** The first line has the `file:line: severity:` shape that editors and CI logs turn into links. */
  function causeText(cause: Cause<Finding>): string {
    const { severity, verdict, label, statement, fix, link, upstream, places } = cause;
    const level = COLOURS[severity](verdict === 'ok' ? 'ok:' : `${severity}:`);
    const tags = compact([verdict !== 'ok' && verdict, receiverOf(cause)]).join(', ');
    const first = placeText(cause, report);
    const others = places.filter((place) => placeText(place, report) !== first);
    const url = verbose && link ? origin + link : severity === 'error' && publicLink(origin, link, upstream);
    const lines = compact([
      statement,
      fix && `Fix: ${fix}`,
      others.length > 0 && `Also at ${placesText(others, report, verbose)}`,
    ]);
    return [
      `${terminalText(first)}: ${level} ${bold(terminalText(label))}${tags && ` (${tags})`}`,
      ...lines.map((line) => `    ${terminalText(line)}`),
      ...(url ? [`    ${dim(url)}`] : []),
    ].join('\n');
  }

  const taskLines = (tasks: Task[]) =>
    taskCauses(tasks).map(
      ({ label, places, message }) => `${label} (${placesText(places, report, verbose)}): ${message}`,
    );

  function hopLines(hop: Hop): string[] {
    const headings = hopHeadings(hop);
    const notes = hop.notes.map((note) => `- ${noteWords(note)} ${origin + actionNotePath(note)}`);
    const flips = hop.defaultChanges.map((flip) => `${flip.gate}: ${flipText(flip, hop)}`);
    return [
      ...part(headings.before, compact([...taskLines(hop.before), verbose && skewText(hop)])),
      ...part(`${headings.notes}, in ${hop.to}`, verbose ? notes : []),
      ...part(`${headings.defaultChanges} in ${hop.to}`, verbose ? flips : []),
      ...part(headings.after, taskLines(hop.after)),
    ];
  }

  const { gaps, causes, notes, notices, skipped, rest } = outlineOf(report, verbose);
  const worst = worstOf(allFindings(report));
  const isClear =
    report.checked.gates + report.checked.options > 0 && unclearIn(report, 'gap') + unclearIn(report, 'unread') === 0;
  const verdict = bold(
    COLOURS[worst === 'error' || worst === 'warning' ? worst : isClear ? 'info' : 'warning'](
      terminalText(summaryOf(report)),
    ),
  );
  const plan = report.plan.flatMap(hopLines);
  const text = compact([
    verdict,
    ...section(gapsTitle(report), gaps.map(noticeText)),
    ...causes.map(causeText),
    ...section(planTitle(report), verbose && plan.length > 0 ? [LAGGING_NODES, ...plan] : plan),
    ...section(EVERYONES_NOTES, notes.map(noteLine)),
    ...section(
      'Skipped',
      skipped.map((one) => `${placeText(one, report)}: ${one.gate}: ${one.reason}`),
    ),
    ...section('Notices', notices.map(noticeText)),
    compact([judgedByText(report), rest && `${rest} --verbose has everything.`]).join(' '),
  ]).join('\n\n');
  // A terminal and a CI log show the end of what is longer than a screen.
  return `${text}\n${text.split('\n', SCREEN + 1).length > SCREEN ? `\n${verdict}\n` : ''}`;
}
