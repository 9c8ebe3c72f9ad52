import { unescape } from 'node:querystring';
import { notFound } from 'next/navigation';
import { RequestError } from '@/lib/queries/requests';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { current, type Current } from '@/lib/db/current';
import type { Query } from '@/lib/search/query';

export interface QueryProps {
  searchParams: Promise<Query>;
}

/** Reading it makes a page uncached. A static site is written without one, and filters in the browser. */
export const queryIn = async ({ searchParams }: QueryProps): Promise<Query> => (IS_STATIC_SITE ? {} : searchParams);

/** `?sig=` reaches a cached page as `/sig/<value>`; see next.config.mjs. */
export function queryInPath([name, value, ...rest]: string[] = []): Query {
  if (name === undefined) return {};
  return name === 'sig' && value && rest.length === 0 ? { sig: unescape(value) } : notFound();
}

/** Looks up what a part of the path names. `app/not-found.tsx` says why there is no such thing. */
export async function named<T>(segment: string, find: (name: string, data: Current) => T): Promise<T> {
  const data = await current();
  try {
    return find(unescape(segment), data);
  } catch (error) {
    if (error instanceof RequestError) notFound();
    throw error;
  }
}

/** For `generateStaticParams`. A server renders each page at its first request, and a static site all of them. */
export const whenStatic = async <Params>(list: (data: Current) => Params[]): Promise<Params[]> =>
  IS_STATIC_SITE ? list(await current()) : [];
