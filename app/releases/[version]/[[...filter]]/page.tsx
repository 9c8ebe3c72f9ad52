import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { pageMetadata } from '@/app/page-metadata';
import { named, queryInPath, whenStatic } from '@/app/page-request';
import { releasePage } from '@/components/releases/release-page';
import { PageQuery } from '@/components/ui/page-query';
import { readSigs } from '@/lib/queries/requests';
import { current } from '@/lib/db/current';
import { releaseTitle } from '@/lib/text/release';
import { releasePath, withQuery } from '@/lib/urls';

interface Props {
  params: Promise<{ version: string; filter?: string[] }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) =>
    [...catalog.releases, ...catalog.upcoming].map(({ version }) => ({ version, filter: [] })),
  );

const load = cache((version: string) =>
  named(version, (text, { catalog, today }) => releasePage(catalog, text, today)),
);

export async function generateMetadata(props: Props): Promise<Metadata> {
  const params = await props.params;
  const { version, describe } = await load(params.version);
  const { sigs } = readSigs(queryInPath(params.filter), (await current()).catalog);
  return pageMetadata({
    title: `Feature gates in ${releaseTitle(version, sigs)}`,
    description: describe(sigs),
    path: withQuery(releasePath(version), { sig: sigs }),
  });
}

export default async function ReleasePage(props: Props) {
  const params = await props.params;
  const [{ version, view }, query] = [await load(params.version), queryInPath(params.filter)];
  if (version !== params.version) redirect(withQuery(releasePath(version), query));
  return <PageQuery initial={query}>{view}</PageQuery>;
}
