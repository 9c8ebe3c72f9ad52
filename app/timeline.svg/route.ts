import { route, typed } from '@/lib/api/route';
import { timelineSvg } from '@/lib/queries/timeline-picture';

export const GET = route((call) => typed(timelineSvg(call), 'image/svg+xml'));
