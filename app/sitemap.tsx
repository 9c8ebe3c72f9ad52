import type { MetadataRoute } from 'next';
import { current } from '@/lib/db/current';
import { publicOrigin } from '@/lib/config';
import { articlePath, digestPath, gatePath, kepPath, notePath, releasePath, sigPath } from '@/lib/urls';

export const dynamic = 'force-static';

const VIEWS = [
  '/',
  '/releases',
  '/sigs',
  '/check',
  '/can-i-use',
  '/notes',
  '/articles',
  '/insights',
  '/options',
  '/errata',
  '/about',
];
const PROTOCOL_LIMIT = 50_000;

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { catalog, snapshot } = await current();
  return [
    ...VIEWS,
    ...catalog.gates.map(({ name }) => gatePath(name)),
    ...[...catalog.releases, ...catalog.upcoming].map(({ version }) => releasePath(version)),
    ...catalog.releases.map(({ version }) => digestPath(version)),
    ...catalog.sigs.map(sigPath),
    ...catalog.keps.map(({ number }) => kepPath(number)),
    ...snapshot.articles.map(({ slug }) => articlePath(slug)),
    ...snapshot.notes.filter((note) => note.article === null).map(notePath),
  ]
    .slice(0, PROTOCOL_LIMIT)
    .map((path) => ({ url: publicOrigin() + path }));
}
