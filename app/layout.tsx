import type { Metadata } from 'next';
import localFont from 'next/font/local';
import { Suspense, type ReactNode } from 'react';
import { FollowFragment } from '@/components/frame/follow-fragment';
import { FollowHistory } from '@/components/frame/follow-history';
import { pageTitle } from '@/components/frame/page-title';
import { SiteFooter } from '@/components/frame/site-footer';
import { SiteNav } from '@/components/frame/site-nav';
import { SiteSearch } from '@/components/frame/site-search';
import { StaleNotice } from '@/components/frame/stale-notice';
import { Explainer } from '@/components/ui/explainer';
import { Link } from '@/components/ui/link';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { current } from '@/lib/db/current';
import './globals.css';

const inter = localFont({
  src: '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  // A late font would lay the whole page out again.
  display: 'optional',
  variable: '--font-inter',
  fallback: ['system-ui', 'sans-serif'],
});

export const metadata: Metadata = { title: { template: pageTitle('%s'), default: 'Gatewatch' } };

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Without its data a page fails by itself, inside this frame.
  const data = await current().then(
    ({ snapshot: { syncedAt, upcoming, releases } }) => ({ syncedAt, upcoming, releases: releases.slice(-1) }),
    () => null,
  );
  return (
    <html lang="en">
      <body className={`${inter.className} ${inter.variable}`}>
        <header className="site-header">
          <a className="button skip-link" href="#content">
            Skip to content
          </a>
          <Link className="brand" href="/">
            Gatewatch
          </Link>
          <SiteNav />
          <SiteSearch />
        </header>
        <main id="content">
          {IS_STATIC_SITE && data && <StaleNotice {...data} />}
          {children}
        </main>
        <SiteFooter data={data} />
        <Explainer />
        <FollowHistory />
        <Suspense>
          <FollowFragment />
        </Suspense>
      </body>
    </html>
  );
}
