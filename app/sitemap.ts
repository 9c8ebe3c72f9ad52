import type { MetadataRoute } from 'next';
import { current } from '@/lib/db/current';
import { articlePath, gatePath, notePath, releasePath, sigPath } from '@/lib/lifecycle/urls';
import { publicOrigin } from '@/lib/server/settings';

export const dynamic = 'force-dynamic';

const VIEWS = ['/', '/releases', '/sigs', '/check', '/notes', '/insights', '/errata', '/about'];
const PROTOCOL_LIMIT = 50_000;

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { library, snapshot } = await current();
  return [
    ...VIEWS,
    ...library.gates.map(({ name }) => gatePath(name)),
    ...library.releases.map(({ version }) => releasePath(version)),
    ...library.sigs.map(sigPath),
    ...snapshot.articles.map(({ slug }) => articlePath(slug)),
    ...snapshot.notes.filter((note) => note.article === null).map(notePath),
  ]
    .slice(0, PROTOCOL_LIMIT)
    .map((path) => ({ url: publicOrigin() + path }));
}
