import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { queryInPath, whenStatic } from '@/app/page-request';
import { describeAgeing, insightsFor, insightsOf } from '@/components/insights/insights-data';
import { InsightsView } from '@/components/insights/insights-view';
import { PlanRecord } from '@/components/insights/plan-record';
import { PageQuery } from '@/components/ui/page-query';
import { current } from '@/lib/db/current';
import { readSigs } from '@/lib/queries/requests';
import { sigNames } from '@/lib/text/wording';
import { withQuery } from '@/lib/urls';

interface Props {
  params: Promise<{ filter?: string[] }>;
}

export const generateStaticParams = () => whenStatic(() => [{ filter: [] }]);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { catalog } = await current();
  const { sigs } = readSigs(queryInPath((await params).filter), catalog);
  return pageMetadata({
    title: `How ${sigs.length > 0 ? `${sigNames(sigs)}’s` : 'Kubernetes'} feature gates age`,
    description: describeAgeing(insightsFor(insightsOf(catalog), sigs), sigs),
    path: withQuery('/insights', { sig: sigs }),
  });
}

export default async function InsightsPage({ params }: Props) {
  const { catalog } = await current();
  return (
    <PageQuery initial={queryInPath((await params).filter)}>
      <InsightsView all={insightsOf(catalog)}>
        <PlanRecord catalog={catalog} />
      </InsightsView>
    </PageQuery>
  );
}
