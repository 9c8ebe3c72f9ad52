import { download } from '@/lib/api/download';
import { readSigs, requireComparison, strictly } from '@/lib/api/requests';
import { comparisonTable } from '@/lib/formats/view-tables';

export const GET = download<{ range: string }>(({ library, params, query }) => {
  const { sigs } = strictly(readSigs(query, library));
  return comparisonTable(requireComparison(library, params.range, sigs), sigs);
});
