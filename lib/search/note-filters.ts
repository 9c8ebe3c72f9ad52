import { union } from 'es-toolkit';
import type { Note } from '@/lib/lifecycle/model';
import { compareVersions, parseVersion } from '@/lib/lifecycle/version';
import type { CatalogIndex } from './catalog-index';
import { queryReader, sigSpelling, type Query } from './query';

export const NOTES_PER_PAGE = 25;
export const LONGEST_NOTE_SEARCH = 200;

/** The values that any note has. Releases are newest first; the others by name. */
export type NoteFacets = Record<'releases' | 'sigs' | 'kinds', string[]>;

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
  catalog: CatalogIndex,
  facets: NoteFacets,
): { filters: NoteFilters; problems: string[] } {
  const { problems, one, text } = queryReader(query);
  const [gateName, page] = [text('gate').trim(), text('page').trim() || '1'];
  const gate = catalog.findGate(gateName);
  if (gateName && !gate) problems.push(`No gate is named “${gateName}”.`);
  const isPage = /^[1-9]\d{0,5}$/.test(page);
  if (!isPage) problems.push('“page” takes a whole number from 1.');
  const releases = union(
    facets.releases,
    catalog.releases.map(({ version }) => version),
  ).sort(compareVersions);
  const filters = {
    q: text('q', LONGEST_NOTE_SEARCH).trim() || undefined,
    release: one('release', releases, parseVersion) ?? undefined,
    sig: one('sig', [...facets.sigs, ...catalog.sigs], sigSpelling) ?? undefined,
    kind: one('kind', facets.kinds) ?? undefined,
    gate: gate?.name,
    page: isPage ? Number(page) : 1,
  };
  return { filters, problems };
}

/** One page of the notes that a query finds. */
export interface FoundNotes {
  filters: NoteFilters;
  problems: string[];
  notes: Note[];
  total: number;
}
