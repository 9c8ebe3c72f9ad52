import { download } from '@/lib/api/download';
import { readSigs, requireComparison, strictly } from '@/lib/api/requests';
import { comparisonTable } from '@/lib/formats/view-tables';

export const GET = download<{ range: string }>(({ catalog, params, query }) => {
  const { sigs } = strictly(readSigs(query, catalog));
  return comparisonTable(requireComparison(catalog, params.range, sigs), sigs);
});
