import { download } from '@/lib/api/download';
import { requireReport, requireNarrowing } from '@/lib/api/requests';
import { releaseTable } from '@/lib/formats/view-tables';

export const GET = download<{ version: string }>(({ catalog, params, query }) => {
  const narrowing = requireNarrowing(query, catalog);
  return releaseTable(catalog, requireReport(catalog, params.version, ...narrowing), ...narrowing);
});
