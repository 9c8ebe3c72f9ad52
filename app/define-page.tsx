import { unescape } from 'node:querystring';
import { mapValues } from 'es-toolkit';
import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { Missing } from '@/components/ui/missing';
import { RequestError } from '@/lib/api/requests';
import type { Call } from '@/lib/api/route';
import { current } from '@/lib/db/current';
import type { Query } from '@/lib/search/query';
import { pageMetadata, type PageFacts } from './page-support';

interface RouteProps {
  params: Promise<Record<string, string>>;
  searchParams: Promise<Query>;
}

interface PageDefinition<Data> {
  /** A `RequestError` becomes a 404 that says why. */
  load: (call: Call) => Data | Promise<Data>;
  describe: (data: Data & Call) => PageFacts;
  render: (data: Data & Call) => ReactNode;
}

/** A page and its metadata, from one load of one revision of the data. */
export function definePage<Data extends object>({ load, describe, render }: PageDefinition<Data>) {
  async function attempt({ params, searchParams }: RouteProps): Promise<(Data & Call) | RequestError> {
    const call = {
      query: await searchParams,
      params: mapValues(await params, (segment) => unescape(segment)),
      ...(await current()),
    };
    try {
      return { ...call, ...(await load(call)) };
    } catch (error) {
      if (error instanceof RequestError) return error;
      throw error;
    }
  }

  // Next hands the two different objects for the same URL, so `cache` alone would load twice.
  const slot = cache((): { loading?: ReturnType<typeof attempt> } => ({}));
  const loadOnce = (props: RouteProps) => (slot().loading ??= attempt(props));

  return {
    async generateMetadata(props: RouteProps): Promise<Metadata> {
      const data = await loadOnce(props);
      return data instanceof RequestError ? { title: 'Not found', robots: 'noindex' } : pageMetadata(describe(data));
    },
    async Page(props: RouteProps) {
      const data = await loadOnce(props);
      return data instanceof RequestError ? <Missing message={data.message} offers={data.offers} /> : render(data);
    },
  };
}
