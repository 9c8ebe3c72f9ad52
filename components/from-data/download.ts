import { exportedFile } from '@/lib/queries/exports';
import { queryOf } from '@/lib/search/query';
import { siteAddress } from '@/lib/urls';
import { loadCatalog } from './catalog';

export async function makeDownload(address: string): Promise<File> {
  const { pathname, searchParams } = new URL(address, location.origin);
  const request = { view: pathname.split('/').slice(2), query: queryOf(searchParams), origin: siteAddress() };
  const { name, type, text } = exportedFile({ ...(await loadCatalog()), ...request });
  return new File([text], name, { type });
}
