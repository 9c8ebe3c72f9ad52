import { locationOf, noticeText } from '@/lib/text/places';
import { markdownLink, markdownTable, markdownText } from '@/lib/formats/markdown';
import { citedText } from '@/lib/text/platform';
import { gatePath } from '@/lib/urls';
import type { Report, Use } from '../model';
import { causesOf, reasonsOf } from './causes';
import { FILE_HEADINGS, fileRows } from './charts';
import {
  answerText,
  objectText,
  othersText,
  reasonText,
  remarksOn,
  requestSentences,
  requestsTitle,
  scopeSentences,
} from './sentences';
import { releaseText } from './words';

const section = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`### ${title}`, items.map((item) => `- ${markdownText(item)}`).join('\n')] : [];

function cellOf({ outcomes, ineffective }: Use, release: string): string {
  const word = ineffective.includes(release) ? 'no effect' : outcomes[release]!;
  return word === 'works' ? word : `**${word}**`;
}

export function reportMarkdown(report: Report, origin: string): string {
  const { uses, releases, notJudged, notices } = report;
  const rows = causesOf(uses).map((same) => {
    const [use] = same;
    return [
      ...[locationOf(use), objectText(use), use.path].map(markdownText),
      use.gates.map((gate) => (origin ? markdownLink(gate, origin + gatePath(gate)) : gate)).join(', '),
      ...releases.map((release) => cellOf(use, release)),
      markdownText([...remarksOn(use), othersText(same)].join(' ').trim()),
    ];
  });
  const files = fileRows(report).map((row) => row.map(markdownText));
  const blocks = [
    `**${markdownText(answerText(report))}**`,
    ...(rows.length > 0
      ? [markdownTable(['Where', 'Object', 'Path', 'Gates', ...releases.map(releaseText), 'Note'], rows)]
      : []),
    ...section('Warnings', report.warnings.map(noticeText)),
    ...section(requestsTitle(report), requestSentences(report)),
    ...section('Platform', report.platforms.map(citedText)),
    ...(files.length > 0 ? ['### The oldest release for each file', markdownTable(FILE_HEADINGS, files)] : []),
    ...section('Not judged', reasonsOf(notJudged).map(reasonText)),
    ...[...notices.map(noticeText), ...scopeSentences(report)].map((sentence) => `> ${markdownText(sentence)}`),
  ];
  return `${blocks.join('\n\n')}\n`;
}
