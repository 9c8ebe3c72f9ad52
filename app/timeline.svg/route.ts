import { route, typed } from '@/lib/api/route';
import { timelineSvg } from '@/lib/queries/timeline-picture';
import { gatesMatching } from '@/lib/queries/search';

export const GET = route(async (call) =>
  typed(timelineSvg({ ...call, matches: await gatesMatching(call.query) }), 'image/svg+xml'),
);
