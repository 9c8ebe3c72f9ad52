import { dataPath, fileUrl } from '@/lib/urls';

export async function fetchData<Data>(name: Parameters<typeof dataPath>[0]): Promise<Data> {
  const response = await fetch(fileUrl(dataPath(name)));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json() as Promise<Data>;
}
