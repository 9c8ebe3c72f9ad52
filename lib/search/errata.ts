import type { Erratum } from '@/lib/lifecycle/model';
import { minorRange, parseVersion } from '@/lib/lifecycle/version';
import type { CatalogIndex } from './catalog-index';
import { queryReader, sigSpelling, type Query } from './query';
import { namedBy } from './text-match';

/** Most misleading first. */
export const ERRATUM_KINDS: Record<Erratum['kind'], string> = {
  existence: 'Existence',
  stage: 'Stage',
  default: 'Default',
  lock: 'Lock',
};

export function selectErrata(catalog: CatalogIndex, query: Query) {
  const { one, text, problems } = queryReader(query);
  const kinds = Object.keys(ERRATUM_KINDS);
  const filters = {
    gate: text('gate').trim(),
    kind: one('kind', kinds),
    release: one(
      'release',
      catalog.releases.map(({ version }) => version),
      parseVersion,
    ),
    sig: one('sig', catalog.sigs, sigSpelling),
  };
  const exact = catalog.findGate(filters.gate);
  const wanted = new Set(exact ? [exact] : namedBy(catalog.gates, filters.gate));
  const errata = catalog.errata.filter(({ gate: name, kind, from, to }) => {
    const gate = catalog.findGate(name)!;
    return (
      wanted.has(gate) &&
      (!filters.kind || kind === filters.kind) &&
      (!filters.release || minorRange(from, to).includes(filters.release)) &&
      (!filters.sig || gate.sig === filters.sig)
    );
  });
  return { errata: errata.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind)), filters, problems };
}
