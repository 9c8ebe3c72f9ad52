import type { Metadata } from 'next';
import { publicOrigin } from '@/lib/config';

export interface PageFacts {
  title: string;
  description: string;
  /** The canonical address. */
  path: string;
  feed?: string;
  image?: { url: string; alt: string; width: number; height: number };
}

/** The origin is read at run time, so a page that uses this must be dynamic. */
export const pageMetadata = ({ title, description, path, feed, image }: PageFacts): Metadata => ({
  title: { absolute: `${title} · Gatewatch` },
  description,
  metadataBase: new URL(publicOrigin()),
  alternates: { canonical: path, types: feed ? { 'application/atom+xml': feed } : undefined },
  openGraph: { title, description, url: path, siteName: 'Gatewatch', images: image },
  twitter: { card: image ? 'summary_large_image' : 'summary' },
});
