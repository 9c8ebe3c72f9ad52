import { pick } from 'es-toolkit';
import type { z } from 'zod';
import { notesOfRelease } from '@/lib/db/notes';
import type { Snapshot } from '@/lib/db/snapshot';
import { digestFor, digestOf, type Digest } from '@/lib/lifecycle/digest';
import { namesInDigest } from '@/lib/lifecycle/digest-names';
import type { DigestEntry } from '@/lib/lifecycle/digest-sections';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { Query } from '@/lib/search/query';
import * as words from '@/lib/text/digest';
import { kepIssueUrl, kepUrl } from '@/lib/urls';
import { noteJson } from './answers';
import { readSigs, requireTarget, strictly } from './requests';
import type { digestAnswer } from './schemas';

/** The digest of a version's minor, for the SIGs of a query. A SIG may have notes and no gate. */
export async function findDigest(
  { catalog, snapshot }: { catalog: CatalogIndex; snapshot: Pick<Snapshot, 'noteFacets'> },
  version: string,
  query: Query,
): Promise<Digest> {
  const { minor } = requireTarget(catalog, version);
  const { sigs } = strictly(readSigs(query, { sigs: [...catalog.sigs, ...snapshot.noteFacets.sigs] }));
  return digestFor(digestOf(catalog, minor, await notesOfRelease(minor)), sigs);
}

const entryJson = ({ step, notes, keps }: DigestEntry, digest: Digest) => ({
  step: step && {
    ...pick(step, ['gate', 'kinds', 'before', 'after', 'basis', 'summary']),
    sig: step.owner,
    description: words.describeDigestStep(step, digest),
    prs: step.madeBy.flatMap(({ prs }) => prs),
  },
  notes: notes.map(noteJson),
  keps: keps.map((number) => {
    const kep = digest.keps.find((known) => known.number === number);
    return { number, title: kep?.title ?? null, url: kep ? kepUrl(kep) : kepIssueUrl(number) };
  }),
});

export const digestJson = (digest: Digest): z.infer<typeof digestAnswer> => ({
  ...pick(digest, ['release', 'date', 'basis', 'sigs']),
  title: words.digestTitle(digest),
  overview: words.describeDigest(digest),
  caveat: words.digestCaveat(digest),
  sections: digest.sections.map(({ id, entries, unworded }) => ({
    id,
    title: words.DIGEST_TITLES[id],
    entries: [...entries, ...unworded.map((note) => ({ step: null, notes: [note], keps: note.keps }))].map((entry) =>
      entryJson(entry, digest),
    ),
  })),
  ...namesInDigest(digest),
  articles: digest.articles.map((article) => pick(article, ['slug', 'title', 'author', 'site', 'url', 'language'])),
  credits: words.digestCredits(digest),
});
