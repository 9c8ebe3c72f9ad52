import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { pageMetadata } from '@/app/page-metadata';
import { named, queryInPath, whenStatic } from '@/app/page-request';
import { DigestView } from '@/components/digest/digest-view';
import { PageQuery } from '@/components/ui/page-query';
import { readSigs, requireTarget } from '@/lib/queries/requests';
import { publicOrigin } from '@/lib/config';
import { withCurrent } from '@/lib/db/current';
import { notesOfRelease } from '@/lib/db/notes';
import { digestFor, digestOf } from '@/lib/lifecycle/digest';
import { findUpcoming } from '@/lib/lifecycle/outlook';
import { describeDigest, digestTitle } from '@/lib/text/digest';
import { digestPath, releasePath, withQuery } from '@/lib/urls';

interface Props {
  params: Promise<{ version: string; filter?: string[] }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) => catalog.releases.map(({ version }) => ({ version, filter: [] })));

const load = cache((version: string) =>
  withCurrent(async ({ catalog, snapshot }) => {
    const upcoming = findUpcoming(catalog, version);
    if (upcoming) redirect(releasePath(upcoming.version));
    const { minor } = await named(version, (text) => requireTarget(catalog, text));
    const place = catalog.releases.findIndex((release) => release.version === minor);
    return {
      all: digestOf(catalog, minor, await notesOfRelease(minor)),
      knownSigs: [...new Set([...catalog.sigs, ...snapshot.noteFacets.sigs])],
      previous: catalog.releases[place - 1]?.version,
      next: catalog.releases[place + 1]?.version,
    };
  }),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { version, filter } = await params;
  const { all, knownSigs } = await load(version);
  const digest = digestFor(all, readSigs(queryInPath(filter), { sigs: knownSigs }).sigs);
  return pageMetadata({
    title: digestTitle(digest),
    description: describeDigest(digest),
    path: withQuery(digestPath(digest.release), { sig: digest.sigs }),
  });
}

export default async function DigestPage({ params }: Props) {
  const { version, filter } = await params;
  const [data, query] = [await load(version), queryInPath(filter)];
  if (data.all.release !== version) redirect(withQuery(digestPath(data.all.release), query));
  return (
    <PageQuery initial={query}>
      <DigestView {...data} origin={publicOrigin()} />
    </PageQuery>
  );
}
