import type { Library } from './library';
import type { Erratum } from './model';
import { queryReader, sigSpelling, type Query } from './query';
import { namedBy } from './text-match';
import { minorRange, parseVersion } from './version';

/** Most misleading first. */
export const ERRATUM_KINDS: Record<Erratum['kind'], string> = {
  existence: 'Existence',
  stage: 'Stage',
  default: 'Default',
  lock: 'Lock',
};

export function selectErrata(library: Library, query: Query) {
  const { one, text, problems } = queryReader(query);
  const kinds = Object.keys(ERRATUM_KINDS);
  const filters = {
    gate: text('gate').trim(),
    kind: one('kind', kinds),
    release: one(
      'release',
      library.releases.map(({ version }) => version),
      parseVersion,
    ),
    sig: one('sig', library.sigs, sigSpelling),
  };
  const exact = library.findGate(filters.gate);
  const wanted = new Set(exact ? [exact] : namedBy(library.gates, filters.gate));
  const errata = library.catalog.errata.filter(({ gate: name, kind, from, to }) => {
    const gate = library.findGate(name)!;
    return (
      wanted.has(gate) &&
      (!filters.kind || kind === filters.kind) &&
      (!filters.release || minorRange(from, to).includes(filters.release)) &&
      (!filters.sig || gate.sig === filters.sig)
    );
  });
  return { errata: errata.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind)), filters, problems };
}
