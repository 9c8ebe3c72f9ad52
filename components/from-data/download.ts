import { exportedFile } from '@/lib/queries/exports';
import { timelineSvg } from '@/lib/queries/timeline-picture';
import { queryOf } from '@/lib/search/query';
import { PICTURE_PATH, siteAddress } from '@/lib/urls';
import { loadCatalog } from './catalog';

export async function makeDownload(address: string): Promise<File> {
  const { pathname, searchParams } = new URL(address, location.origin);
  if (pathname === PICTURE_PATH) {
    const svg = timelineSvg({ ...(await loadCatalog()), query: queryOf(searchParams) });
    return new File([svg], '', { type: 'image/svg+xml' });
  }
  const request = { view: pathname.split('/').slice(2), query: queryOf(searchParams), origin: siteAddress() };
  const { name, type, text } = exportedFile({ ...(await loadCatalog()), ...request });
  return new File([text], name, { type });
}
