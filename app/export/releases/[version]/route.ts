import { download } from '@/lib/api/download';
import { readSigs, requireReport, strictly } from '@/lib/api/requests';
import { releaseTable } from '@/lib/formats/view-tables';

export const GET = download<{ version: string }>(({ catalog, params, query }) => {
  const { sigs } = strictly(readSigs(query, catalog));
  return releaseTable(catalog, requireReport(catalog, params.version, sigs), sigs);
});
