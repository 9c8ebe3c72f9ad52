import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { pageMetadata } from '@/app/page-metadata';
import { named, queryInPath, whenStatic } from '@/app/page-request';
import { DigestInLanguage } from '@/components/digest/digest-in-language';
import { PageQuery } from '@/components/ui/page-query';
import { readLanguage, readSigs, requireTarget } from '@/lib/queries/requests';
import { publicOrigin } from '@/lib/config';
import { withCurrent } from '@/lib/db/current';
import { notesOfRelease } from '@/lib/db/notes';
import { translationsOf } from '@/lib/db/words';
import { digestFor, digestOf, keysOfDigest } from '@/lib/lifecycle/digest';
import { findUpcoming } from '@/lib/lifecycle/outlook';
import { ENGLISH_DIGEST } from '@/lib/text/digest';
import { JAPANESE_DIGEST } from '@/lib/text/ja/digest';
import { digestPath, releasePath, withQuery } from '@/lib/urls';

interface Props {
  params: Promise<{ version: string; filter?: string[] }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) => catalog.releases.map(({ version }) => ({ version, filter: [] })));

const load = cache((version: string, inJapanese: boolean) =>
  withCurrent(async ({ catalog, snapshot }) => {
    const upcoming = findUpcoming(catalog, version);
    if (upcoming) redirect(releasePath(upcoming.version));
    const { minor } = await named(version, (text) => requireTarget(catalog, text));
    const place = catalog.releases.findIndex((release) => release.version === minor);
    const all = digestOf(catalog, minor, await notesOfRelease(minor));
    return {
      all,
      japanese: inJapanese ? await translationsOf(keysOfDigest(all)) : undefined,
      knownSigs: [...new Set([...catalog.sigs, ...snapshot.noteFacets.sigs])],
      previous: catalog.releases[place - 1]?.version,
      next: catalog.releases[place + 1]?.version,
    };
  }),
);

const asksForJapanese = (filter?: string[]) => readLanguage(queryInPath(filter)).language === 'ja';

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { version, filter } = await params;
  const { all, knownSigs, japanese } = await load(version, asksForJapanese(filter));
  const words = japanese ? JAPANESE_DIGEST : ENGLISH_DIGEST;
  const digest = digestFor(all, readSigs(queryInPath(filter), { sigs: knownSigs }).sigs);
  return pageMetadata({
    title: words.title(digest),
    description: words.overview(digest),
    path: digestPath(digest.release, { sig: digest.sigs, lang: words.language }),
  });
}

export default async function DigestPage({ params }: Props) {
  const { version, filter } = await params;
  const [data, query] = [await load(version, asksForJapanese(filter)), queryInPath(filter)];
  if (data.all.release !== version) redirect(withQuery(digestPath(data.all.release), query));
  return (
    <PageQuery initial={query}>
      <DigestInLanguage {...data} origin={publicOrigin()} />
    </PageQuery>
  );
}
