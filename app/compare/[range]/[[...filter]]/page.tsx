import type { Metadata } from 'next';
import { cache } from 'react';
import { pageMetadata } from '@/app/page-metadata';
import { named, queryInPath, whenStatic } from '@/app/page-request';
import { compareDataOf } from '@/components/compare/compare-data';
import { CompareView } from '@/components/compare/compare-view';
import { PageQuery } from '@/components/ui/page-query';
import { readSigs } from '@/lib/queries/requests';
import { neighbouringRanges } from '@/lib/lifecycle/comparison';
import { concerning, ownedBy } from '@/lib/lifecycle/sig-notes';
import { comparisonTitle, describeComparison } from '@/lib/text/comparison';
import { comparePath, withQuery } from '@/lib/urls';

interface Props {
  params: Promise<{ range: string; filter?: string[] }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) => neighbouringRanges(catalog.releases).map((range) => ({ range, filter: [] })));

const load = cache((range: string) => named(range, (text, { catalog }) => compareDataOf(catalog, text)));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { range, filter } = await params;
  const data = await load(range);
  const { sigs } = readSigs(queryInPath(filter), { sigs: data.knownSigs });
  return pageMetadata({
    title: `Feature gate changes from ${comparisonTitle(data.from.version, data.to.version, sigs)}`,
    description: describeComparison({
      ...data,
      differences: ownedBy(data.differences, sigs),
      actionNotes: concerning(data.actionNotes, sigs),
    }),
    path: withQuery(comparePath(data.from.version, data.to.version), { sig: sigs }),
  });
}

export default async function ComparePage({ params }: Props) {
  const { range, filter } = await params;
  return (
    <PageQuery initial={queryInPath(filter)}>
      <CompareView {...await load(range)} />
    </PageQuery>
  );
}
