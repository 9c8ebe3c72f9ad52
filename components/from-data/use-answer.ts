import { useEffect, useState } from 'react';
import { usePageQuery } from '@/components/ui/page-query';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import type { Query } from '@/lib/search/query';

/**
 * The answer to the page's query. A server has given it already, as `first`; a static site was written without a
 * query, so there `find` works it out. `pending` says why `first` stands in for it.
 */
export function useAnswer<Answer>(first: Answer, find: (query: Query) => Promise<Answer>) {
  const [query] = usePageQuery();
  const [found, setFound] = useState<{ query: Query; answer: Answer | null }>();
  const needed = IS_STATIC_SITE && Object.keys(query).length > 0;

  useEffect(() => {
    if (!needed) return;
    let wanted = true;
    void find(query)
      .catch(() => null)
      .then((answer) => wanted && setFound({ query, answer }));
    return () => void (wanted = false);
  }, [needed, query, find]);

  if (!needed) return { answer: first, pending: null };
  if (found?.query !== query) return { answer: found?.answer ?? first, pending: 'Searching…' };
  return {
    answer: found.answer ?? first,
    pending: found.answer ? null : 'The data could not be loaded. Reload the page to try again.',
  };
}
