import { download } from '@/lib/api/download';
import { requireReport, requireNarrowing } from '@/lib/api/requests';
import { acceptedTable } from '@/lib/formats/view-tables';

export const GET = download<{ version: string }>(({ catalog, params, query }) => {
  const narrowing = requireNarrowing(query, catalog);
  return acceptedTable(requireReport(catalog, params.version, ...narrowing), ...narrowing);
});
