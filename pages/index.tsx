// The one page outside `app`, whose router is too slow for so many addresses. See docs/architecture.md.
import type { GetServerSideProps } from 'next';
import type { StaticImageData } from 'next/image';
import Router from 'next/router';
import { NuqsAdapter } from 'nuqs/adapters/react';
import { Suspense, useEffect } from 'react';
import icon from '@/app/icon.svg';
import { TimelineBoard, type FirstLoad } from '@/components/timeline/timeline-board';
import type { HeadFacts } from '@/components/timeline/timeline-head';
import { current } from '@/lib/db/current';
import { publicOrigin } from '@/lib/config';
import { readFilters, timelinePath } from '@/lib/timeline/filters';
import { describeSelection, firstScreenOf, viewOf } from '@/lib/timeline/view';

interface Props extends FirstLoad {
  search: string;
  /** For `_document.tsx`. */
  head: HeadFacts;
}

export const getServerSideProps: GetServerSideProps<Props> = async ({ query, resolvedUrl }) => {
  const { timeline } = await current();
  const { lanes, ...vocabulary } = timeline;
  const { filters } = readFilters(query, timeline);
  const view = viewOf(timeline, filters);
  return {
    props: {
      firstScreen: firstScreenOf(view),
      vocabulary,
      search: new URL(resolvedUrl, publicOrigin()).search,
      head: {
        description: `A timeline of ${describeSelection(view.total, filters)}: alpha, beta, GA and removal, release by release, with the notes behind each step.`,
        canonical: publicOrigin() + timelinePath(filters),
        icon: (icon as StaticImageData).src,
      },
    },
  };
};

export default function TimelinePage({ search, firstScreen, vocabulary }: Props) {
  // Going back changes the filters in the browser. Next would ask the server for the page again.
  useEffect(() => Router.beforePopState(() => false), []);
  return (
    <NuqsAdapter serverSearch={search}>
      {/* Nothing suspends. React hydrates a boundary in short slices, and the rest in one long task. */}
      <Suspense>
        <TimelineBoard firstScreen={firstScreen} vocabulary={vocabulary} />
      </Suspense>
    </NuqsAdapter>
  );
}
