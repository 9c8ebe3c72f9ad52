import { redirect } from 'next/navigation';
import { queryIn, type QueryProps } from '@/app/page-request';
import { chosenComparison } from '@/components/compare/chosen-comparison';
import { GoToComparison } from '@/components/compare/go-to-comparison';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { current } from '@/lib/db/current';

export const metadata = { title: 'Compare' };

export default async function CompareFormPage(props: QueryProps) {
  const query = await queryIn(props);
  const newestTwo = (await current()).catalog.releases.slice(-2).map(({ version }) => version);
  return IS_STATIC_SITE ? <GoToComparison newestTwo={newestTwo} /> : redirect(chosenComparison(query, newestTwo));
}
