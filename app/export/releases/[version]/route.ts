import { download } from '@/lib/api/download';
import { readSigs, requireReport, strictly } from '@/lib/api/requests';
import { releaseTable } from '@/lib/formats/view-tables';

export const GET = download<{ version: string }>(({ library, params, query }) => {
  const { sigs } = strictly(readSigs(query, library));
  return releaseTable(library, requireReport(library, params.version, sigs), sigs);
});
