import { compact } from 'es-toolkit';
import { markdownLink, markdownProse, markdownTable, markdownText } from '@/lib/formats/markdown';
import { noticeText } from '@/lib/text/places';
import { gatePath } from '@/lib/urls';
import type { Hop, HopNote, Report, Task } from '../model';
import { outlineOf, placesText, placeText, publicLink, taskCauses } from './outline';
import {
  actionNotePath,
  EVERYONES_NOTES,
  flipText,
  hopHeadings,
  LAGGING_NODES,
  noteUpstream,
  noteWords,
  planTitle,
  skewText,
} from './plan';
import { gapsTitle, judgedByText, messageOf, receiverOf, summaryOf } from './summary';

const table = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length > 0 ? [`### ${title}`, markdownTable(headings, rows)] : [];

const list = (heading: string, items: string[]): string[] =>
  items.length > 0 ? [heading, items.map((item) => `- ${item}`).join('\n')] : [];

const linked = (text: string, url: string | null): string => (url ? markdownLink(text, url) : markdownText(text));

export function reportMarkdown(report: Report, origin: string, verbose = false): string {
  const { gaps, causes, notes, notices, skipped, rest } = outlineOf(report, verbose);
  const taskItems = (tasks: Task[]) =>
    taskCauses(tasks).map(({ action, label, places, message }) => {
      const words = action === 'note' ? markdownProse(message) : markdownText(message);
      return `${markdownText(`${label} (${placesText(places, report, verbose)})`)}: ${words}`;
    });
  const noteItem = (note: HopNote) => {
    const url = publicLink(origin, actionNotePath(note), noteUpstream(note));
    return `${linked(note.release, url)}: ${markdownProse(noteWords(note))}`;
  };

  function hopBlocks(hop: Hop): string[] {
    const headings = hopHeadings(hop);
    const flips = hop.defaultChanges.map(
      (flip) => `${linked(flip.gate, publicLink(origin, gatePath(flip.gate, flip.release)))}: ${flipText(flip, hop)}`,
    );
    return [
      ...list(`**${headings.before}**`, compact([...taskItems(hop.before), verbose && skewText(hop)])),
      ...list(`**${headings.notes}**`, verbose ? hop.notes.map(noteItem) : []),
      ...list(`**${headings.defaultChanges}**`, verbose ? flips : []),
      ...list(`**${headings.after}**`, taskItems(hop.after)),
    ];
  }

  const plan = report.plan.flatMap(hopBlocks);
  const blocks = [
    `## Upgrade check for ${report.platform ? '' : 'Kubernetes '}${report.target}`,
    `**${markdownText(summaryOf(report))}** ${judgedByText(report)}`.trim(),
    ...list(`### ${gapsTitle(report)}`, gaps.map(noticeText).map(markdownText)),
    ...table(
      'Findings',
      ['Severity', 'Verdict', 'Setting', 'Component', 'Where', 'What to do'],
      causes.map((cause) => [
        cause.severity,
        cause.verdict,
        linked(cause.label, publicLink(origin, cause.link, cause.upstream)),
        receiverOf(cause) || 'any',
        markdownText(placesText(cause.places, report, verbose)),
        markdownText(messageOf(cause)),
      ]),
    ),
    ...(plan.length > 0 ? [`### ${planTitle(report)}`, LAGGING_NODES, ...plan] : []),
    ...list(`### ${EVERYONES_NOTES}`, notes.map(noteItem)),
    ...table(
      'Skipped',
      ['Gate', 'Where', 'Why'],
      skipped.map((one) => [one.gate, placeText(one, report), one.reason].map(markdownText)),
    ),
    ...notices.map((notice) => `> ${markdownText(noticeText(notice))}`),
    rest,
  ];
  return `${compact(blocks).join('\n\n')}\n`;
}
