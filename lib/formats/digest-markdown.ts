import { unwordedNotes, type Digest } from '@/lib/lifecycle/digest';
import { namesInDigest, type NamedThing } from '@/lib/lifecycle/digest-names';
import type { DigestEntry } from '@/lib/lifecycle/digest-sections';
import type { Article, Note } from '@/lib/lifecycle/model';
import { patchesOf } from '@/lib/lifecycle/notes';
import type { DigestWording } from '@/lib/text/digest-wording';
import { articlePath, digestPath, gatePath, kepIssueUrl, kepUrl, notePath } from '@/lib/urls';
import { markdownLink, markdownProse, markdownText } from './markdown';
import { gateLinks, noteItem, pullRequestLinks } from './notes-markdown';

interface Writing {
  digest: Digest;
  words: DigestWording;
  origin: string;
}

function entryBlocks(entry: DigestEntry, { digest, words, origin }: Writing): (string | null)[] {
  const { step, notes } = entry;
  const keps = entry.keps.map((number) => {
    const kep = digest.keps.find((known) => known.number === number);
    if (!kep) return markdownLink(`KEP-${number}`, kepIssueUrl(number));
    return markdownLink(step ? `KEP-${number}: ${kep.title}` : `KEP-${number}`, kepUrl(kep));
  });
  const item = (note: Note, references: string[]) =>
    noteItem(note, [...references, ...patchesOf(note).map(words.backport)], words);
  if (!step) return notes.map((note) => item(note, [...gateLinks(note, origin), ...keps]));

  const missing = words.missingNote(entry);
  return [
    `### ${markdownLink(step.gate, origin + gatePath(step.gate, step.release))}`,
    [`**${markdownText(words.step(step, digest))}**`, keps.join(', ')].join(' ').trim(),
    step.summary && markdownProse(step.summary) + (step.translated ? '' : words.englishMark),
    missing && markdownText(missing),
    ...notes.map((note) =>
      item(note, gateLinks({ ...note, links: note.links.filter(({ gate }) => gate !== step.gate) }, origin)),
    ),
  ];
}

function unwordedLine({ digest, words, origin }: Writing): string | null {
  const notes = unwordedNotes(digest);
  const links = notes.flatMap((note) =>
    note.prs.length > 0 ? pullRequestLinks(note.prs) : markdownLink(words.labels.note, origin + notePath(note)),
  );
  return notes.length > 0 ? `${words.unworded(notes.length)} ${links.join(', ')}` : null;
}

const nameItem = ({ name, prs }: NamedThing): string =>
  `- \`${name}\`${prs.length > 0 ? `: ${pullRequestLinks(prs).join(', ')}` : ''}`;

function articleItem(article: Article, { words, origin }: Writing): string {
  const link = markdownLink(article.title, article.url ?? origin + articlePath(article.slug));
  return `- ${[link, ...words.articleCredits(article).map(markdownText)].join(', ')}`;
}

const listSection = (title: string, items: string[]) => (items.length > 0 ? [`## ${title}`, items.join('\n')] : []);

/** The digest as an article. `origin` is that of the site that its gates link to. */
export function digestMarkdown(digest: Digest, words: DigestWording, origin: string): string {
  const writing = { digest, words, origin };
  const { flags, metrics } = namesInDigest(digest);
  const address = origin + digestPath(digest.release, { sig: digest.sigs, lang: words.language });
  const blocks = [
    `# ${markdownText(words.title(digest))}`,
    markdownText(words.overview(digest)),
    words.caveat(digest),
    ...digest.sections.flatMap(({ id, entries }) =>
      entries.length > 0 ? [`## ${words.headings[id]}`, ...entries.flatMap((one) => entryBlocks(one, writing))] : [],
    ),
    unwordedLine(writing),
    ...listSection(words.headings.flags, flags.map(nameItem)),
    ...listSection(words.headings.metrics, metrics.map(nameItem)),
    ...listSection(
      words.headings.articles,
      digest.articles.map((article) => articleItem(article, writing)),
    ),
    `## ${words.headings.sources}`,
    [words.compiledBy(markdownLink('Gatewatch', address)), ...words.credits(digest).map(markdownText)].join(
      words.space,
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
