import type { CatalogIndex } from './catalog-index';
import { gateMatches, type GateMatches } from './gate-matches';
import { searchIndexOf } from './search-index';

/** An empty text builds no index. */
export const gatesMatching = (catalog: CatalogIndex, text: string): GateMatches =>
  text.trim() === '' ? null : gateMatches(searchIndexOf(catalog), text);
