'use client';

import { attempt } from 'es-toolkit';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Failure } from '@/components/ui/failure';
import { Missing } from '@/components/ui/missing';
import type { Explanation } from '@/lib/queries/missing';
import { BASE_PATH, IS_STATIC_SITE } from '@/lib/build-settings';
import { fileUrl, withQuery } from '@/lib/urls';
import { followFragment } from './follow-fragment';
import { pageTitle } from './page-title';
import { useKeptPlace } from './use-kept-place';

const NO_PAGE = <Missing message="There is no page at this address." />;

const NO_DATA = (
  <Failure
    title="The data did not load"
    lead="This page is drawn from the site’s data, which could not be fetched. The address may well be right."
  />
);

function moveTo(path: string): ReactNode {
  location.replace(fileUrl(path) + (path.includes('#') ? '' : location.search + location.hash));
  return (
    <p className="page" aria-busy>
      Loading…
    </p>
  );
}

// Asked first, since a host sends a folder that has no page of its own back to the slash.
const isWritten = async (path: string) => (await fetch(fileUrl(`${path}.html`), { method: 'HEAD' })).ok;

async function pageAt(path: string): Promise<ReactNode> {
  const unslashed = path.replace(/\/+$/, '');
  if (IS_STATIC_SITE && unslashed !== path && (await isWritten(unslashed))) return moveTo(unslashed);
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
  return found.movedTo === path ? NO_PAGE : moveTo(found.movedTo);
}

/** Next tells a not-found page nothing of the address, so the browser asks what was meant. */
export function NotFoundPage() {
  const pathname = usePathname();
  const [page, setPage] = useState<ReactNode>();
  useEffect(() => {
    pageAt(location.pathname.slice(BASE_PATH.length)).then(setPage, () => setPage(IS_STATIC_SITE ? NO_DATA : NO_PAGE));
  }, [pathname]);
  useEffect(followFragment, [page]);
  useKeptPlace(page);
  if (page) return page;
  return IS_STATIC_SITE ? (
    <p className="page muted" aria-busy>
      Looking for this page… <noscript>Without JavaScript, there is none at this address.</noscript>
    </p>
  ) : (
    <div aria-busy>{NO_PAGE}</div>
  );
}
