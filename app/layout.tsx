import type { Metadata } from 'next';
import localFont from 'next/font/local';
import { Suspense, type ReactNode } from 'react';
import { FollowFragment } from '@/components/frame/follow-fragment';
import { FollowHistory } from '@/components/frame/follow-history';
import { pageTitle } from '@/components/frame/page-title';
import { SiteNav } from '@/components/frame/site-nav';
import { SiteSearch } from '@/components/frame/site-search';
import { Explainer } from '@/components/ui/explainer';
import { Link } from '@/components/ui/link';
import { feedPath, fileUrl } from '@/lib/urls';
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

export default function RootLayout({ children }: { children: ReactNode }) {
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
        <main id="content">{children}</main>
        <footer className="site-footer row small muted">
          <Link href="/about">About, sources and licences</Link>
          <a href={fileUrl('/api/v1/openapi.json')}>API</a>
          <a href={fileUrl(feedPath('/'))}>Atom feed</a>
          <span>Not affiliated with the Kubernetes project.</span>
        </footer>
        <Explainer />
        <FollowHistory />
        <Suspense>
          <FollowFragment />
        </Suspense>
      </body>
    </html>
  );
}
