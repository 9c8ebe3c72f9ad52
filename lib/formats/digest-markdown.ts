import type { Digest } from '@/lib/lifecycle/digest';
import { namesInDigest, type NamedThing } from '@/lib/lifecycle/digest-names';
import type { DigestEntry, DigestSection } from '@/lib/lifecycle/digest-sections';
import type { Article, Note } from '@/lib/lifecycle/model';
import { minorOf } from '@/lib/lifecycle/version';
import * as words from '@/lib/text/digest';
import { articlePath, digestPath, gatePath, kepIssueUrl, kepUrl, notePath, withQuery } from '@/lib/urls';
import { markdownLink, markdownProse, markdownText } from './markdown';
import { gateLinks, noteItem, pullRequestLinks } from './notes-markdown';

const patchesOf = ({ backports, release }: Note): string[] =>
  backports.filter((patch) => minorOf(patch) === release).map((patch) => `from ${patch}`);

function entryBlocks(entry: DigestEntry, digest: Digest, origin: string): (string | null)[] {
  const { step, notes } = entry;
  const keps = entry.keps.map((number) => {
    const kep = digest.keps.find((known) => known.number === number);
    if (!kep) return markdownLink(`KEP-${number}`, kepIssueUrl(number));
    return markdownLink(step ? `KEP-${number}: ${kep.title}` : `KEP-${number}`, kepUrl(kep));
  });
  if (!step) return notes.map((note) => noteItem(note, [...gateLinks(note, origin), ...keps, ...patchesOf(note)]));

  const missing = words.describeMissingNote(entry);
  return [
    `### ${markdownLink(step.gate, origin + gatePath(step.gate, step.release))}`,
    [`**${markdownText(words.describeDigestStep(step, digest))}**`, keps.join(', ')].join(' ').trim(),
    step.summary && markdownProse(step.summary),
    missing && markdownText(missing),
    ...notes.map((note) => {
      const others = { ...note, links: note.links.filter(({ gate }) => gate !== step.gate) };
      return noteItem(note, [...gateLinks(others, origin), ...patchesOf(note)]);
    }),
  ];
}

const unwordedLine = ({ entries, unworded }: DigestSection, origin: string): string | null =>
  unworded.length === 0
    ? null
    : `${words.describeUnworded(unworded.length, entries.length > 0)} ${unworded
        .flatMap((note) =>
          note.prs.length > 0 ? pullRequestLinks(note.prs) : markdownLink('note', origin + notePath(note)),
        )
        .join(', ')}.`;

const nameItem = ({ name, prs }: NamedThing): string =>
  `- \`${name}\`${prs.length > 0 ? `: ${pullRequestLinks(prs).join(', ')}` : ''}`;

function articleItem({ title, slug, url, author, site, language }: Article, origin: string): string {
  const credit = [author && `by ${author}`, site && `on ${site}`, language === 'ja' && 'in Japanese'].filter(Boolean);
  return `- ${[markdownLink(title, url ?? origin + articlePath(slug)), ...credit.map((part) => markdownText(String(part)))].join(', ')}`;
}

const listSection = (title: string, items: string[]) => (items.length > 0 ? [`## ${title}`, items.join('\n')] : []);

/** The digest as an article. `origin` is that of the site that its gates link to. */
export function digestMarkdown(digest: Digest, origin: string): string {
  const { flags, metrics } = namesInDigest(digest);
  const address = origin + withQuery(digestPath(digest.release), { sig: digest.sigs });
  const blocks = [
    `# ${markdownText(words.digestTitle(digest))}`,
    markdownText(words.describeDigest(digest)),
    words.digestCaveat(digest),
    ...digest.sections.flatMap((section) => [
      `## ${words.DIGEST_TITLES[section.id]}`,
      ...section.entries.flatMap((entry) => entryBlocks(entry, digest, origin)),
      unwordedLine(section, origin),
    ]),
    ...listSection(words.NAMES_TITLES.flags, flags.map(nameItem)),
    ...listSection(words.NAMES_TITLES.metrics, metrics.map(nameItem)),
    ...listSection(
      'Further reading',
      digest.articles.map((article) => articleItem(article, origin)),
    ),
    '## Sources',
    [`Compiled by ${markdownLink('Gatewatch', address)}.`, ...words.digestCredits(digest).map(markdownText)].join(' '),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
