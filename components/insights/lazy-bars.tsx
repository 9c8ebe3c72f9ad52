'use client';

import dynamic from 'next/dynamic';

/** Recharts draws nothing on the server, so it loads later, into reserved space. */
export const LazyBars = dynamic(() => import('./bars'), { ssr: false });
