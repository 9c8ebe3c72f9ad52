import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import { pageMetadata } from '@/app/page-metadata';
import { queryIn, type QueryProps } from '@/app/page-request';
import { bestPage } from '@/components/frame/find-suggestions';
import { SearchResults } from '@/components/frame/search-results';
import { PageQuery } from '@/components/ui/page-query';
import { search } from '@/lib/queries/search';
import { queryReader } from '@/lib/search/query';
import { withQuery } from '@/lib/urls';

export const generateMetadata = async (props: QueryProps): Promise<Metadata> =>
  pageMetadata({
    title: 'Search',
    description:
      'Find a Kubernetes feature gate by a question, an error, its name or a field; or a flag, an API version, a SIG, a release, a pull request or a KEP.',
    path: withQuery('/search', { q: queryReader(await queryIn(props)).text('q') }),
  });

export default async function SearchPage(props: QueryProps) {
  const query = await queryIn(props);
  const found = await search(query);
  const best = query.go === 'first' && bestPage(found);
  if (best) redirect(best);
  return (
    <PageQuery>
      <SearchResults first={found} />
    </PageQuery>
  );
}
