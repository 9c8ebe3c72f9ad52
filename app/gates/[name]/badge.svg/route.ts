import { requireGate } from '@/lib/api/requests';
import { route, typed } from '@/lib/api/route';
import { badgeSvg } from '@/lib/formats/lane-image';
import { newestRelease } from '@/lib/lifecycle/releases';

export const GET = route<{ name: string }>(({ catalog, params }) =>
  typed(badgeSvg(requireGate(catalog, params.name), newestRelease(catalog.releases).version), 'image/svg+xml'),
);
