import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SiteFrame } from '@/components/frame/site-frame';
import './globals.css';

export const metadata: Metadata = { title: { template: '%s · Gatewatch', default: 'Gatewatch' } };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <SiteFrame>{children}</SiteFrame>
      </body>
    </html>
  );
}
