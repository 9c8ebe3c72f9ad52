import localFont from 'next/font/local';
import type { ReactNode } from 'react';
import { Explainer } from '@/components/ui/explainer';
import { SiteNav } from './site-nav';
import { SiteSearch } from './site-search';

const inter = localFont({
  src: '../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  weight: '100 900',
  // A late font would lay the whole page out again.
  display: 'optional',
  // So there is no swap to match sizes for, and the browser need not look for Arial.
  adjustFontFallback: false,
  fallback: ['system-ui', 'sans-serif'],
  variable: '--font-inter',
});

export const SiteFrame = ({ children }: { children: ReactNode }) => (
  <div className={`${inter.className} ${inter.variable}`}>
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
  </div>
);
