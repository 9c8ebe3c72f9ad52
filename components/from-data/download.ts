import { exportedFile } from '@/lib/queries/exports';
import { timelineSvg } from '@/lib/queries/timeline-picture';
import { queryOf } from '@/lib/search/query';
import { PICTURE_PATH, siteAddress } from '@/lib/urls';
import { loadCatalog } from './catalog';
import { gatesMatching } from './search';

export async function makeDownload(address: string): Promise<File> {
  const { pathname, searchParams } = new URL(address, location.origin);
  const query = queryOf(searchParams);
  const data = { ...(await loadCatalog()), query, matches: await gatesMatching(query) };
  if (pathname === PICTURE_PATH) {
    const svg = timelineSvg(data);
    return new File([svg], '', { type: 'image/svg+xml' });
  }
  const { name, type, text } = exportedFile({ ...data, view: pathname.split('/').slice(2), origin: siteAddress() });
  return new File([text], name, { type });
}
