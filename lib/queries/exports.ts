import { gateGridMarkdown } from '@/lib/formats/gate-grid';
import { TABLE_FORMATS, type Table } from '@/lib/formats/table';
import { acceptedTable, comparisonTable, releaseTable, timelineTable } from '@/lib/formats/view-tables';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { GateMatches } from '@/lib/search/gate-matches';
import { queryReader, type Query } from '@/lib/search/query';
import { readFilters } from '@/lib/timeline/filters';
import type { Timeline } from '@/lib/timeline/lanes';
import { viewOf } from '@/lib/timeline/view';
import { RequestError, requireComparison, requireNarrowing, requireReport, strictly } from './requests';

interface ExportRequest {
  /** The parts of the path after `/export`. */
  view: string[];
  query: Query;
  /** What the query's `q` finds. */
  matches: GateMatches;
  catalog: CatalogIndex;
  timeline: Timeline;
  origin: string;
}

interface ExportedFile {
  name: string;
  type: string;
  text: string;
}

// Few enough that the table fits a README.
const GRID_COLUMNS = 8;

function gridOf({ query, matches, catalog, timeline, origin }: ExportRequest): ExportedFile {
  const { filters } = strictly(readFilters(query, timeline));
  const { rows, axis } = viewOf(timeline, filters, matches, GRID_COLUMNS);
  const gates = rows.map(({ name }) => catalog.findGate(name)!);
  return { name: 'feature-gates.md', type: TABLE_FORMATS.markdown.type, text: gateGridMarkdown(gates, axis, origin) };
}

function tableOf({ view: [section, name, ...rest], query, matches, catalog, timeline }: ExportRequest): Table {
  if (section === 'timeline' && !name)
    return timelineTable(catalog, timeline, strictly(readFilters(query, timeline)).filters, matches);
  const narrowing = requireNarrowing(query, catalog);
  switch (name && [section, ...rest].join('/')) {
    case 'releases':
      return releaseTable(catalog, requireReport(catalog, name!, ...narrowing), ...narrowing);
    case 'releases/gates':
      return acceptedTable(requireReport(catalog, name!, ...narrowing), ...narrowing);
    case 'compare':
      return comparisonTable(catalog, requireComparison(catalog, name!, ...narrowing), ...narrowing);
    default:
      throw new RequestError('not-found', 'There is no such export.');
  }
}

/** A view's rows as a file, in the format that `?format=` names. The server and a static site's browser both ask it. */
export function exportedFile(request: ExportRequest): ExportedFile {
  if (request.view.join('/') === 'gates') return gridOf(request);
  const { one, problems } = queryReader(request.query);
  const { format } = strictly({ format: one('format', ['csv', 'json', 'markdown']), problems });
  const { type, extension, write } = TABLE_FORMATS[format ?? 'csv'];
  const table = tableOf(request);
  return { name: `${table.fileName}.${extension}`, type, text: write(table, request.origin) };
}
