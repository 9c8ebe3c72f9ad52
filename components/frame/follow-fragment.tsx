'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect } from 'react';

/** The router scrolls to a fragment, but only the browser's own navigation marks it `:target`. */
export function followFragment() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target || target.matches(':target')) return;
  target.closest('details')?.setAttribute('open', '');
  const routerState: unknown = history.state;
  location.replace(location.hash);
  history.replaceState(routerState, '');
}

export function FollowFragment() {
  const [pathname, params] = [usePathname(), useSearchParams()];
  useEffect(followFragment, [pathname, params]);
  return null;
}
