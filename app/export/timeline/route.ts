import { download } from '@/lib/api/download';
import { strictly } from '@/lib/api/requests';
import { timelineTable } from '@/lib/formats/view-tables';
import { readFilters } from '@/lib/timeline/filters';

export const GET = download(({ catalog, timeline, query }) =>
  timelineTable(catalog, timeline, strictly(readFilters(query, timeline)).filters),
);
