import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { queryIn, type QueryProps } from '@/app/page-request';
import { ErrataView } from '@/components/errata/errata-view';
import { PageQuery } from '@/components/ui/page-query';
import { current } from '@/lib/db/current';
import { errataDataOf, selectErrata } from '@/lib/search/errata';
import { withQuery } from '@/lib/urls';

export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const query = await queryIn(props);
  return pageMetadata({
    title: 'Errata of the official feature gate pages',
    description:
      'Every place where the official Kubernetes feature gate pages disagree with the binaries or the source, side by side.',
    path: withQuery('/errata', selectErrata((await current()).catalog, query).filters),
  });
}

export default async function ErrataPage(props: QueryProps) {
  return (
    <PageQuery initial={await queryIn(props)}>
      <ErrataView {...errataDataOf((await current()).catalog)} />
    </PageQuery>
  );
}
