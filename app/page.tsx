import { TimelineBoard, type FirstLoad } from '@/components/timeline/timeline-board';
import { readFilters, timelinePath } from '@/lib/lifecycle/timeline/filters';
import { describeSelection, firstScreenOf, viewOf } from '@/lib/lifecycle/timeline/view';
import { feedPath } from '@/lib/lifecycle/urls';
import { definePage } from './define-page';

const { generateMetadata, Page } = definePage({
  load({ query, timeline }) {
    const { filters } = readFilters(query, timeline);
    return { filters, view: viewOf(timeline, filters) };
  },
  describe: ({ filters, view }) => ({
    title: 'Kubernetes feature gates',
    description: `A timeline of ${describeSelection(view.total, filters)}: alpha, beta, GA and removal, release by release, with the notes behind each step.`,
    path: timelinePath(filters),
    feed: feedPath('/'),
  }),
  render: ({ view, timeline: { lanes, ...vocabulary } }) => (
    <TimelineBoard json={JSON.stringify({ firstScreen: firstScreenOf(view), vocabulary } satisfies FirstLoad)} />
  ),
});

export { generateMetadata };
export default Page;
