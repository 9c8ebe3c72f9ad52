import type { Metadata } from 'next';
import { cache } from 'react';
import { CARD_SIZE } from '@/components/gate/gate-card';
import { TimelineBoard } from '@/components/timeline/timeline-board';
import { PageQuery } from '@/components/ui/page-query';
import { current } from '@/lib/db/current';
import { gatesMatching } from '@/lib/queries/search';
import { queryOf } from '@/lib/search/query';
import { readFilters, timelinePath, writeFilters } from '@/lib/timeline/filters';
import { describeSelection, firstScreenOf, viewOf } from '@/lib/timeline/view';
import { feedPath, withQuery } from '@/lib/urls';
import { pageMetadata } from './page-metadata';
import { queryIn, type QueryProps } from './page-request';

const load = cache(async (search: string) => {
  const { timeline } = await current();
  const { filters, problems } = readFilters(queryOf(new URLSearchParams(search)), timeline);
  return { timeline, filters, problems, view: viewOf(timeline, filters, await gatesMatching({ q: filters.q })) };
});

export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const { view, filters } = await load(withQuery('', await queryIn(props)));
  return pageMetadata({
    title: 'Kubernetes feature gates',
    description: `A timeline of ${describeSelection(view.total, filters)}: alpha, beta, GA and removal, release by release, with the notes behind each step.`,
    path: timelinePath(filters),
    image: {
      url: withQuery('/card.png', writeFilters(filters)),
      alt: `A timeline of ${describeSelection(view.total, filters)}`,
      ...CARD_SIZE,
    },
    feed: withQuery(feedPath('/'), { gates: writeFilters(filters).gates }),
  });
}

export default async function TimelinePage(props: QueryProps) {
  const query = await queryIn(props);
  const { timeline, view, problems } = await load(withQuery('', query));
  const { lanes, awaited, ...vocabulary } = timeline;
  const path = timelinePath(readFilters(query, vocabulary).filters);
  return (
    <PageQuery initial={query}>
      <TimelineBoard view={firstScreenOf(view)} {...{ vocabulary, path, problems }} />
    </PageQuery>
  );
}
