import type { Metadata } from 'next';
import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { SiteNav } from '@/components/frame/site-nav';
import { SiteSearch } from '@/components/frame/site-search';
import { Explainer } from '@/components/ui/explainer';
import './globals.css';

const inter = localFont({
  src: '../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  // A late font would lay the whole page out again.
  display: 'optional',
  variable: '--font-inter',
});

export const metadata: Metadata = { title: { template: '%s · Gatewatch', default: 'Gatewatch' } };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={inter.variable}>
      <body>
        <header className="site-header">
          <a className="button skip-link" href="#content">
            Skip to content
          </a>
          <a className="brand" href="/">
            Gatewatch
          </a>
          <SiteNav />
          <SiteSearch />
        </header>
        <main id="content">{children}</main>
        <footer className="site-footer row small muted">
          <a href="/about">About, sources and licences</a>
          <a href="/api/v1/openapi.json">API</a>
          <a href="/feed.xml">Atom feed</a>
          <span>Not affiliated with the Kubernetes project.</span>
        </footer>
        <Explainer />
      </body>
    </html>
  );
}
