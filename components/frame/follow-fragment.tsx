'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect } from 'react';
import { isReturning } from './follow-history';
import { useKeptPlace } from './use-kept-place';

/** The router scrolls to a fragment, but only the browser's own navigation marks it `:target`. */
export function followFragment() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target || target.matches(':target')) return;
  target.closest('details')?.setAttribute('open', '');
  // Back leads to where the reader was, which may be far from the fragment.
  if (isReturning()) return;
  const routerState: unknown = history.state;
  location.replace(location.hash);
  history.replaceState(routerState, '');
}

export function FollowFragment() {
  const [pathname, params] = [usePathname(), useSearchParams()];
  useEffect(followFragment, [pathname, params]);
  // The timeline keeps its own place, once its rows are there.
  useKeptPlace(pathname !== '/' && pathname);
  return null;
}
