import type { Article } from '@/lib/lifecycle/model';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import { articlePath } from '@/lib/urls';
import { RequestError, requireComparison, requireGate, requireSig, requireTarget } from './requests';
import { requireKep } from './keps';

export type Explanation = Pick<RequestError, 'message' | 'offers'>;

export function requireArticle(catalog: CatalogIndex, slug: string): Article {
  const article = catalog.article(slug);
  if (article) return article;
  const offers = catalog.articles.map((other) => ({ label: other.title, href: articlePath(other.slug) }));
  throw new RequestError('not-found', `No article has the address “${slug}”.`, offers);
}

/** Why a page was not found, by the look-up that its route makes. `section` and `name` are the parts of its path. */
export function explainMissing(catalog: CatalogIndex, section: string, name: string): Explanation {
  if (section === 'notes')
    return { message: `No note has the id “${name}”.`, offers: [{ label: 'Search the notes', href: '/notes' }] };
  try {
    if (section === 'gates') requireGate(catalog, name);
    if (section === 'sigs') requireSig(catalog, name);
    if (section === 'releases') requireTarget(catalog, name);
    if (section === 'compare') requireComparison(catalog, name, []);
    if (section === 'keps') requireKep(catalog, name);
    if (section === 'articles') requireArticle(catalog, name);
  } catch (error) {
    if (error instanceof RequestError) return { message: error.message, offers: error.offers };
    throw error;
  }
  return { message: 'There is no page at this address.', offers: [] };
}
