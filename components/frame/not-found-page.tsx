'use client';

import { attempt } from 'es-toolkit';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Missing } from '@/components/ui/missing';
import type { Explanation } from '@/lib/queries/missing';
import { BASE_PATH, IS_STATIC_SITE } from '@/lib/build-settings';
import { fileUrl, withQuery } from '@/lib/urls';
import { pageTitle } from './page-title';

const NO_PAGE = <Missing message="There is no page at this address." />;

async function pageAt(path: string): Promise<ReactNode> {
  const segments = path.split('/').flatMap((part) => attempt(() => decodeURIComponent(part))[1] || []);
  const [section, name] = segments;
  if (!name) return NO_PAGE;
  if (!IS_STATIC_SITE) {
    const response = await fetch(withQuery('/data/missing', { section, name }));
    return <Missing {...((await response.json()) as Explanation)} />;
  }
  const found = await (await import('@/components/from-data/unwritten-page')).unwrittenPage(segments);
  if ('page' in found) {
    document.title = pageTitle(found.title);
    return found.page;
  }
  if (found.movedTo === path) return NO_PAGE;
  const hash = found.movedTo.includes('#') ? '' : location.search + location.hash;
  location.replace(fileUrl(found.movedTo) + hash);
  return <p className="page">Loading…</p>;
}

/** Next tells a not-found page nothing of the address, so the browser asks what was meant. */
export function NotFoundPage() {
  const pathname = usePathname();
  const [page, setPage] = useState<ReactNode>();
  useEffect(() => {
    pageAt(location.pathname.slice(BASE_PATH.length)).then(setPage, () => setPage(NO_PAGE));
  }, [pathname]);
  if (page) return page;
  return IS_STATIC_SITE ? (
    <p className="page muted" aria-busy>
      Looking for this page… <noscript>Without JavaScript, there is none at this address.</noscript>
    </p>
  ) : (
    <div aria-busy>{NO_PAGE}</div>
  );
}
