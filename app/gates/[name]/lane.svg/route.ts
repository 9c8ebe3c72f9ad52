import { requireGate } from '@/lib/queries/requests';
import { route, typed } from '@/lib/api/route';
import { laneSvg } from '@/lib/formats/lane-image';
import { axisAround } from '@/lib/timeline/view';

export const GET = route<{ name: string }>(({ catalog, timeline, params }) => {
  const gate = requireGate(catalog, params.name);
  return typed(laneSvg(gate, axisAround(gate, timeline.columns), catalog), 'image/svg+xml');
});
