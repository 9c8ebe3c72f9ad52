'use client';

import NextLink from 'next/link';
import { useRouter } from 'next/navigation';
import type { ComponentProps } from 'react';

// Long enough that a pointer crossing a list fetches none of it.
const RESTING_MS = 60;
let resting: ReturnType<typeof setTimeout> | undefined;

/** A link to a page of the site. It prefetches when the pointer rests on it, and not when it comes into view. */
export function Link(props: ComponentProps<typeof NextLink> & { href: string }) {
  const router = useRouter();
  return (
    <NextLink
      {...props}
      prefetch={false}
      onPointerEnter={() => void (resting = setTimeout(() => router.prefetch(props.href), RESTING_MS))}
      onPointerLeave={() => clearTimeout(resting)}
    />
  );
}
