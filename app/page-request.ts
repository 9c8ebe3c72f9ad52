import { unescape } from 'node:querystring';
import { chunk } from 'es-toolkit';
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

/** `?lang=` and `?sig=` reach a cached page as `/lang/<value>/sig/<value>`; see next.config.mjs. */
export function queryInPath(segments: string[] = []): Query {
  const pairs = chunk(segments, 2);
  const isKnown = ['', 'sig', 'lang', 'lang,sig'].includes(pairs.map(([name]) => name).join());
  if (!isKnown || segments.length % 2 === 1) notFound();
  return Object.fromEntries(pairs.map(([name, value]) => [name, unescape(value!)]));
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
