'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { IS_STATIC_SITE } from '@/lib/build-settings';

/** The state of a history entry whose query this document wrote without asking the server. */
export const ownEntry = () => ({ writtenAt: performance.timeOrigin });

// Whether the reader has used Back or Forward since they last touched the page. Undefined until either happens.
let traversed: boolean | undefined;

/** Whether the reader came by Back, Forward or a reload, and has done nothing since. */
export function isReturning(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return traversed ?? load?.type !== 'navigate';
}

export function FollowHistory() {
  const router = useRouter();
  useEffect(() => {
    const listening = new AbortController();
    const early = { capture: true, passive: true, signal: listening.signal };
    for (const input of ['pointerdown', 'click', 'keydown', 'wheel'])
      addEventListener(input, () => (traversed = false), early);
    addEventListener(
      'popstate',
      (event) => {
        // A link to a fragment also fires this, with no state.
        if (!event.state) return;
        traversed = true;
        const { writtenAt = performance.timeOrigin } = event.state as { writtenAt?: number };
        if (writtenAt === performance.timeOrigin) return;
        // The router files such an entry under the query that its page was loaded with. After a reload it fetches
        // another, and then waits for ever at the entry that did have that query. A navigation has no such memory.
        event.stopImmediatePropagation();
        // Under a sub-path the router would load the front page anew, which would not count as a return.
        if (IS_STATIC_SITE) location.reload();
        else router.replace(location.pathname + location.search + location.hash, { scroll: false });
      },
      early,
    );
    return () => listening.abort();
  }, [router]);
  return null;
}
