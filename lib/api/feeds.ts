import { publicOrigin } from '@/lib/config';
import { atomFeed, type FeedSubject } from '@/lib/formats/atom';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { Query } from '@/lib/search/query';
import { describeChosen } from '@/lib/text/wording';
import { readGates, strictly } from '@/lib/queries/requests';
import { route, typed, type Call } from './route';

/** A GET handler for the Atom feed of some gates. */
export const feed = <Params>(subjectOf: (call: Call<Params>) => FeedSubject) =>
  route<Params>((call) => typed(atomFeed(subjectOf(call), call.catalog, publicOrigin()), 'application/atom+xml'));

/** Every gate's changes, or those of the set that `?gates=` chooses. */
export function changesFeed(catalog: CatalogIndex, query: Query): FeedSubject {
  const names = strictly(readGates(query, catalog)).gates.sort();
  if (names.length === 0)
    return { id: 'changes', title: 'Kubernetes feature gate changes', path: '/', gates: catalog.gates };
  return {
    id: `gates:${names.map(encodeURIComponent).join(',')}`,
    title: `Changes to ${describeChosen(names)}`,
    path: '/',
    query: { gates: names },
    gates: names.map((name) => catalog.findGate(name)!),
  };
}
