import { download } from '@/lib/api/download';
import { requireComparison, requireNarrowing } from '@/lib/api/requests';
import { comparisonTable } from '@/lib/formats/view-tables';

export const GET = download<{ range: string }>(({ catalog, params, query }) => {
  const narrowing = requireNarrowing(query, catalog);
  return comparisonTable(catalog, requireComparison(catalog, params.range, ...narrowing), ...narrowing);
});
