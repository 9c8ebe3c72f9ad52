import type { MetadataRoute } from 'next';
import { publicOrigin } from '@/lib/config';

export const dynamic = 'force-static';

export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: '*', disallow: ['/export/', '/search'] }, sitemap: `${publicOrigin()}/sitemap.xml` };
}
