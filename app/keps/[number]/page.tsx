import type { Metadata } from 'next';
import { permanentRedirect } from 'next/navigation';
import { pageMetadata } from '@/app/page-metadata';
import { named, whenStatic } from '@/app/page-request';
import { KepView } from '@/components/keps/kep-view';
import { storyOf } from '@/lib/lifecycle/kep-story';
import { newestRelease } from '@/lib/lifecycle/releases';
import { requireKep } from '@/lib/queries/keps';
import { describeKep } from '@/lib/text/plans';
import { kepPath } from '@/lib/urls';

interface Props {
  params: Promise<{ number: string }>;
}

export const generateStaticParams = () =>
  whenStatic(({ catalog }) => catalog.keps.map(({ number }) => ({ number: String(number) })));

const load = (number: string) =>
  named(number, (text, { catalog }) => ({ story: storyOf(requireKep(catalog, text), catalog), catalog }));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { story, catalog } = await load((await params).number);
  return pageMetadata({
    title: `KEP-${story.kep.number}: ${story.kep.title}`,
    description: describeKep(story, newestRelease(catalog.releases).version),
    path: kepPath(story.kep.number),
  });
}

export default async function KepPage({ params }: Props) {
  const { number } = await params;
  const { story, catalog } = await load(number);
  if (number !== String(story.kep.number)) permanentRedirect(kepPath(story.kep.number));
  return <KepView story={story} catalog={catalog} />;
}
