import { compact } from 'es-toolkit';
import { svgOf, type Drawing } from '@/lib/formats/drawing';
import { drawTimeline, rowsWithin, type Picture } from '@/lib/formats/timeline-image';
import type { CatalogIndex } from '@/lib/search/catalog-index';
import type { GateMatches } from '@/lib/search/gate-matches';
import type { Query } from '@/lib/search/query';
import { doubtFootnote } from '@/lib/text/caveats';
import { describeDate } from '@/lib/text/dates';
import { dateOf } from '@/lib/text/data-date';
import { describePlansAge } from '@/lib/text/plans';
import { counted } from '@/lib/text/wording';
import { describeFilters } from '@/lib/timeline/describe-filters';
import { readFilters, showsPlans, type Filters } from '@/lib/timeline/filters';
import type { Timeline } from '@/lib/timeline/lanes';
import { asOf } from '@/lib/timeline/select';
import { viewOf } from '@/lib/timeline/view';
import { strictly } from './requests';

interface PictureRequest {
  catalog: CatalogIndex;
  timeline: Timeline;
  snapshot: { syncedAt: string | null };
  query: Query;
  /** What the query's `q` finds. */
  matches: GateMatches;
}

const MOST_ROWS = 60;

/** A link's preview is shown small, so it is drawn small and enlarged. */
const PREVIEW = { width: 960, height: 504, columns: 10 };

function pictureOf(
  { catalog, timeline, snapshot, matches }: PictureRequest,
  filters: Filters,
  preview: boolean,
): Picture {
  const { rows, axis, future } = viewOf(timeline, filters, matches, preview ? PREVIEW.columns : undefined);
  const [release, withPlans] = [asOf(filters, timeline), showsPlans(filters)];
  const date = dateOf({ syncedAt: snapshot.syncedAt, releases: catalog.releases });
  const source = `Gatewatch${date ? `, with data of ${describeDate(date)}` : ''}`;
  const notes = compact([
    withPlans && describePlansAge(timeline.plansAsOf),
    compact([source, 'Descriptions are model-written', 'Shaded: supported', ...doubtFootnote(axis).split('   ')]).join(
      ' · ',
    ),
  ]);
  const most = preview ? rowsWithin(PREVIEW.height, notes.length) : MOST_ROWS;
  const count = `${rows.length > most ? `The first ${most} of ` : ''}${counted(rows.length, 'gate')}`;
  return {
    title: `Kubernetes feature gates as of ${release}`,
    subtitle: count + describeFilters(filters),
    rows: rows.slice(0, most),
    newest: timeline.columns.at(-1)!.version,
    ...{ notes, axis, future, release, withPlans },
  };
}

export function timelineSvg(request: PictureRequest): string {
  const { filters } = strictly(readFilters(request.query, request.timeline));
  return svgOf(drawTimeline(pictureOf(request, filters, false)));
}

/** As the page that it stands for, it leaves out a filter that cannot be used. */
export const timelinePreview = (request: PictureRequest): Drawing =>
  drawTimeline(pictureOf(request, readFilters(request.query, request.timeline).filters, true), PREVIEW);
