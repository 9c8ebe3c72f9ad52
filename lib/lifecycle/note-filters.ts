import type { Library } from './library';
import { queryReader, sigSpelling, type Query } from './query';
import { parseVersion } from './version';

export const NOTES_PER_PAGE = 25;

export interface NoteFilters {
  q?: string;
  release?: string;
  sig?: string;
  kind?: string;
  gate?: string;
  page: number;
}

/** The one reading of the notes' query: for the page and the API. */
export function readNoteFilters(
  query: Query,
  library: Library,
  facets: { releases: string[]; sigs: string[]; kinds: string[] },
): { filters: NoteFilters; problems: string[] } {
  const { problems, one, text } = queryReader(query);
  const [gateName, page] = [text('gate').trim(), text('page').trim() || '1'];
  const gate = library.findGate(gateName);
  if (gateName && !gate) problems.push(`No gate is named “${gateName}”.`);
  const isPage = /^[1-9]\d{0,5}$/.test(page);
  if (!isPage) problems.push('“page” takes a whole number from 1.');
  const releases = [...facets.releases, ...library.releases.map(({ version }) => version)];
  const filters = {
    q: text('q').trim() || undefined,
    release: one('release', releases, parseVersion) ?? undefined,
    sig: one('sig', [...facets.sigs, ...library.sigs], sigSpelling) ?? undefined,
    kind: one('kind', facets.kinds) ?? undefined,
    gate: gate?.name,
    page: isPage ? Number(page) : 1,
  };
  return { filters, problems };
}
