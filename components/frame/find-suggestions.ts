import { IS_STATIC_SITE } from '@/lib/build-settings';
import type { Query } from '@/lib/search/query';
import type { Suggested } from '@/lib/search/searcher';
import { withQuery } from '@/lib/urls';

export async function findSuggestions(query: Query): Promise<Suggested> {
  if (IS_STATIC_SITE) return (await import('@/components/from-data/search')).search(query);
  return (await fetch(withQuery('/data/search', query))).json() as Promise<Suggested>;
}

/** Where `?go=first` leads. A redirect never leaves the site. */
export const bestPage = ({ suggestions: [best] }: Suggested): string | undefined =>
  best?.href.startsWith('/') && best.kind !== 'Search' ? best.href : undefined;
