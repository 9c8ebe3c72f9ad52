import { download } from '@/lib/api/download';
import { timelineTable } from '@/lib/formats/view-tables';
import { readFilters } from '@/lib/lifecycle/timeline/filters';
import { strictly } from '@/lib/api/requests';

export const GET = download(({ library, timeline, query }) =>
  timelineTable(library, timeline, strictly(readFilters(query, timeline)).filters),
);
