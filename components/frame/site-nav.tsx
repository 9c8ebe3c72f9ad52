'use client';

import { usePathname } from 'next/navigation';

const SECTIONS = [
  { label: 'Timeline', href: '/' },
  { label: 'Releases', href: '/releases' },
  { label: 'Compare', href: '/compare' },
  { label: 'Upgrade check', href: '/check' },
  { label: 'SIGs', href: '/sigs' },
  { label: 'Notes', href: '/notes' },
  { label: 'Insights', href: '/insights' },
  { label: 'Errata', href: '/errata' },
];

export function SiteNav() {
  const section = `/${usePathname()?.split('/')[1]}`;
  return (
    <nav className="site-nav" aria-label="Sections">
      {SECTIONS.map(({ label, href }) => (
        <a key={href} href={href} aria-current={href === section ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
