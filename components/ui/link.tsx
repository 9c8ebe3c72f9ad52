'use client';

import NextLink from 'next/link';
import { useState, type ComponentProps } from 'react';

// Long enough that a pointer crossing a list fetches none of it.
const RESTING_MS = 60;
let resting: ReturnType<typeof setTimeout> | undefined;

/**
 * A link to a page of the site. It prefetches when the pointer rests on it, and not when it comes into view.
 * `router.prefetch` would fetch only the route's outline, and leave the page itself to the click.
 */
export function Link(props: ComponentProps<typeof NextLink> & { href: string }) {
  const [restedOn, setRestedOn] = useState<string>();
  return (
    <NextLink
      {...props}
      prefetch={restedOn === props.href}
      onPointerEnter={() => void (resting = setTimeout(setRestedOn, RESTING_MS, props.href))}
      onPointerLeave={() => {
        clearTimeout(resting);
        setRestedOn(undefined);
      }}
    />
  );
}
