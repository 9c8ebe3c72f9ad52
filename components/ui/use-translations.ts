import { useEffect, useState } from 'react';
import type { Translations } from '@/lib/lifecycle/digest';
import { fileUrl, japanesePath } from '@/lib/urls';

/** The Japanese texts of a page, once they have loaded. Until then, and if they do not, the page shows its English. */
export function useTranslations(page: string | null): Translations | undefined {
  const [loaded, setLoaded] = useState<{ page: string; texts: Translations }>();
  useEffect(() => {
    if (!page) return;
    const loading = new AbortController();
    fetch(fileUrl(japanesePath(page)), { signal: loading.signal })
      .then(async (response) => response.ok && setLoaded({ page, texts: await response.json() }))
      .catch(() => {});
    return () => loading.abort();
  }, [page]);
  return loaded?.page === page ? loaded?.texts : undefined;
}
