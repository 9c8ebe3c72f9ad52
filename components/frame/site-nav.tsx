'use client';

import { usePathname } from 'next/navigation';
import { Link } from '@/components/ui/link';
import { Menu } from '@/components/ui/menu';

const SECTIONS = [
  { label: 'Timeline', href: '/' },
  { label: 'Releases', href: '/releases' },
  { label: 'Compare', href: '/compare' },
  { label: 'Upgrade check', href: '/check' },
  { label: 'Can I use', href: '/can-i-use' },
  { label: 'Options', href: '/options' },
  { label: 'SIGs', href: '/sigs' },
  { label: 'Notes', href: '/notes' },
  { label: 'Insights', href: '/insights' },
  { label: 'Errata', href: '/errata' },
];

/** A row of links, which a narrow screen folds into a menu. */
export function SiteNav() {
  const section = `/${usePathname().split('/')[1]}`;
  const links = (className?: string) =>
    SECTIONS.map(({ label, href }) => (
      <Link key={href} href={href} className={className} aria-current={href === section ? 'page' : undefined}>
        {label}
      </Link>
    ));
  return (
    <nav className="site-nav" aria-label="Sections">
      <div className="site-links">{links()}</div>
      <Menu label="Menu">{links('menu-item')}</Menu>
    </nav>
  );
}
