import type { Note } from '@/lib/lifecycle/model';
import { hasWords } from '@/lib/lifecycle/notes';
import { NOTE_WORDING } from '@/lib/text/notes';
import { gatePath, pullRequestUrl } from '@/lib/urls';
import { markdownLink, markdownProse, markdownQuote, markdownText } from './markdown';

export const pullRequestLinks = (prs: number[]): string[] =>
  prs.map((pr) => markdownLink(`#${pr}`, pullRequestUrl(pr)));

export const gateLinks = ({ links, release }: Note, origin: string): string[] =>
  links.map(({ gate }) => markdownLink(gate, origin + gatePath(gate, release)));

/** A list item: the gist, then the original as a quotation. `references` are Markdown already. */
export function noteItem(note: Note & { translated?: true }, references: string[], words = NOTE_WORDING): string {
  const author = note.author
    ? [markdownLink(note.author, `https://github.com/${encodeURIComponent(note.author)}`)]
    : [];
  const cited = [...references, ...pullRequestLinks(note.prs), ...author].join(', ');
  const mark = note.translated ? '' : words.englishMark;
  const lead = hasWords(note) ? markdownProse(note.gist ?? '') + mark : markdownText(words.fromFacts(note));
  const blocks = [
    lead ? `${lead}${cited && ` (${cited})`}` : cited,
    note.text && markdownQuote(note.text),
    ...note.links.map(
      ({ contradiction }) =>
        contradiction && `**${words.contradicted}** ${markdownProse(contradiction)}${words.englishMark}`,
    ),
  ];
  return `- ${blocks
    .filter(Boolean)
    .join('\n\n')
    .replace(/\n(?=.)/g, '\n  ')}`;
}
