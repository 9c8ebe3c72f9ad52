import { IS_STATIC_SITE } from '@/lib/build-settings';

/** The file at an address under `/export`, or the timeline's picture. A static site has no server to make it, so there the browser does. */
export async function fetchDownload(address: string): Promise<File> {
  if (IS_STATIC_SITE) return (await import('@/components/from-data/download')).makeDownload(address);
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const body = await response.blob();
  return new File([body], '', { type: body.type });
}
