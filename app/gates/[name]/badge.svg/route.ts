import { requireGate } from '@/lib/queries/requests';
import { route, typed } from '@/lib/api/route';
import { badgeSvg } from '@/lib/formats/badge';

export const GET = route<{ name: string }>(({ catalog, params }) =>
  typed(badgeSvg(requireGate(catalog, params.name), catalog), 'image/svg+xml'),
);
