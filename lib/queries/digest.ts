import { pick } from 'es-toolkit';
import type { z } from 'zod';
import { notesOfRelease } from '@/lib/db/notes';
import type { Snapshot } from '@/lib/db/snapshot';
import { digestFor, digestOf, keysOfDigest, translateDigest, type Digest } from '@/lib/lifecycle/digest';
import { namesInDigest } from '@/lib/lifecycle/digest-names';
import type { DigestEntry } from '@/lib/lifecycle/digest-sections';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { Query } from '@/lib/search/query';
import { ENGLISH_DIGEST } from '@/lib/text/digest';
import type { DigestWording } from '@/lib/text/digest-wording';
import { JAPANESE_DIGEST } from '@/lib/text/ja/digest';
import { kepIssueUrl, kepUrl } from '@/lib/urls';
import { noteJson } from './answers';
import { readLanguage, readSigs, requireTarget, strictly } from './requests';
import type { digestAnswer } from './schemas';
import { translationsOf } from '@/lib/db/words';

interface WordedDigest {
  digest: Digest;
  words: DigestWording;
}

/** The digest of a version's minor, for the SIGs and in the language of a query. A SIG may have notes and no gate. */
export async function findDigest(
  { catalog, snapshot }: { catalog: CatalogIndex; snapshot: Pick<Snapshot, 'noteFacets'> },
  version: string,
  query: Query,
): Promise<WordedDigest> {
  const { minor } = requireTarget(catalog, version);
  const { sigs } = strictly(readSigs(query, { sigs: [...catalog.sigs, ...snapshot.noteFacets.sigs] }));
  const digest = digestFor(digestOf(catalog, minor, await notesOfRelease(minor)), sigs);
  if (strictly(readLanguage(query)).language === 'en') return { digest, words: ENGLISH_DIGEST };
  return { digest: translateDigest(digest, await translationsOf(keysOfDigest(digest))), words: JAPANESE_DIGEST };
}

const entryJson = ({ step, notes, keps }: DigestEntry, { digest, words }: WordedDigest) => ({
  step: step && {
    ...pick(step, ['gate', 'kinds', 'before', 'after', 'basis', 'summary']),
    sig: step.owner,
    description: words.step(step, digest),
    summaryLanguage: step.translated ? words.language : 'en',
    prs: step.madeBy.flatMap(({ prs }) => prs),
  },
  notes: notes.map((note) => ({ ...noteJson(note), gistLanguage: note.translated ? words.language : 'en' })),
  keps: keps.map((number) => {
    const kep = digest.keps.find((known) => known.number === number);
    return { number, title: kep?.title ?? null, url: kep ? kepUrl(kep) : kepIssueUrl(number) };
  }),
});

export const digestJson = ({ digest, words }: WordedDigest): z.infer<typeof digestAnswer> => ({
  ...pick(digest, ['release', 'date', 'basis', 'sigs']),
  language: words.language,
  title: words.title(digest),
  overview: words.overview(digest),
  caveat: words.caveat(digest),
  sections: digest.sections.map(({ id, entries, unworded }) => ({
    id,
    title: words.headings[id],
    entries: [...entries, ...unworded.map((note) => ({ step: null, notes: [note], keps: note.keps }))].map((entry) =>
      entryJson(entry, { digest, words }),
    ),
  })),
  ...namesInDigest(digest),
  articles: digest.articles.map((article) => pick(article, ['slug', 'title', 'author', 'site', 'url', 'language'])),
  credits: words.credits(digest),
});
