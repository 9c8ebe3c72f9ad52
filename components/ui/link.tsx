'use client';

import NextLink from 'next/link';
import { useState, type ComponentProps } from 'react';
import { IS_STATIC_SITE } from '@/lib/build-settings';

// Long enough that a pointer crossing a list fetches none of it.
const RESTING_MS = 60;
// What fetches the whole page. On a server 'auto' stops at the route's outline; on a file host `true` gets the HTML.
const WHOLE_PAGE = IS_STATIC_SITE ? 'auto' : true;
let resting: ReturnType<typeof setTimeout> | undefined;

/** A link to a page of the site. It prefetches when the pointer rests on it, and not when it comes into view. */
export function Link(props: ComponentProps<typeof NextLink> & { href: string }) {
  const [restedOn, setRestedOn] = useState<string>();
  return (
    <NextLink
      {...props}
      prefetch={restedOn === props.href && WHOLE_PAGE}
      onPointerEnter={() => void (resting = setTimeout(setRestedOn, RESTING_MS, props.href))}
      onPointerLeave={() => {
        clearTimeout(resting);
        setRestedOn(undefined);
      }}
    />
  );
}
