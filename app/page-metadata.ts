import type { Metadata } from 'next';
import { pageTitle } from '@/components/frame/page-title';
import { publicOrigin } from '@/lib/config';

interface PageFacts {
  title: string;
  description: string;
  /** The canonical address. */
  path: string;
  feed?: string;
  image?: { url: string; alt: string; width: number; height: number };
}

export function pageMetadata({ title, description, path, feed, image }: PageFacts): Metadata {
  const origin = publicOrigin();
  return {
    // The layout's template does not reach the page beside it, which is the timeline.
    title: { absolute: pageTitle(title) },
    description,
    metadataBase: new URL(origin),
    alternates: { canonical: origin + path, types: feed ? { 'application/atom+xml': origin + feed } : undefined },
    openGraph: {
      type: 'website',
      locale: 'en_GB',
      siteName: 'Gatewatch',
      title,
      description,
      url: origin + path,
      images: image && { ...image, type: 'image/png', url: origin + image.url },
    },
    twitter: { card: image ? 'summary_large_image' : 'summary' },
  };
}
