import { locationOf, noticeText } from '@/lib/check/report/summary';
import { markdownLink, markdownTable, markdownText } from '@/lib/formats/markdown';
import { gatePath } from '@/lib/urls';
import type { Report } from '../ask';
import type { Use } from '../model';
import { answerText, notJudgedText, objectText, remarksOn, requestSentences, scopeSentences } from './sentences';

const section = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`### ${title}`, items.map((item) => `- ${markdownText(item)}`).join('\n')] : [];

function cellOf({ outcomes, ineffective }: Use, release: string): string {
  const word = ineffective.includes(release) ? 'no effect' : outcomes[release]!;
  return word === 'works' ? word : `**${word}**`;
}

export function reportMarkdown(report: Report, origin: string): string {
  const { uses, releases, notJudged, notices } = report;
  const rows = uses.map((use) => [
    ...[locationOf(use), objectText(use), use.path].map(markdownText),
    use.gates.map((gate) => markdownLink(gate, origin + gatePath(gate))).join(', '),
    ...releases.map((release) => cellOf(use, release)),
    remarksOn(use).join(' '),
  ]);
  const blocks = [
    `**${markdownText(answerText(report))}**`,
    ...(rows.length > 0 ? [markdownTable(['Where', 'Object', 'Path', 'Gates', ...releases, 'Note'], rows)] : []),
    ...section("What to ask a cluster's owner for", requestSentences(report)),
    ...section(
      'Not judged',
      notJudged.map((one) => `${locationOf(one)}: ${notJudgedText(one)}`),
    ),
    ...[...notices.map(noticeText), ...scopeSentences(report)].map((sentence) => `> ${markdownText(sentence)}`),
  ];
  return `${blocks.join('\n\n')}\n`;
}
