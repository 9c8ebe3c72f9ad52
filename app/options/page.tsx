import type { Metadata } from 'next';
import { pageMetadata } from '@/app/page-metadata';
import { queryIn, type QueryProps } from '@/app/page-request';
import { entryOf } from '@/components/options/option-rows';
import { OptionsView } from '@/components/options/options-view';
import { selectOptions } from '@/components/options/select-options';
import { PageQuery } from '@/components/ui/page-query';
import { current } from '@/lib/db/current';
import { storyOf } from '@/lib/lifecycle/options';
import { optionsPath } from '@/lib/urls';

export async function generateMetadata(props: QueryProps): Promise<Metadata> {
  const minors = (await current()).catalog.options.releases.map(({ release }) => release);
  return pageMetadata({
    title: 'Flags, plugins and config values that came or went',
    description:
      'When each flag, admission plugin, API version and config value of the Kubernetes components was added, deprecated and removed, and what to do about it.',
    path: optionsPath(selectOptions([], minors, await queryIn(props)).filters),
  });
}

export default async function OptionsPage(props: QueryProps) {
  const { options: data } = (await current()).catalog;
  const entries = data.options.flatMap(storyOf).map((change) => entryOf(change, data));
  return (
    <PageQuery initial={await queryIn(props)}>
      <OptionsView entries={entries} releases={data.releases} />
    </PageQuery>
  );
}
