import { requireGate } from '@/lib/api/requests';
import { route, typed } from '@/lib/api/route';
import { badgeSvg } from '@/lib/formats/lane-image';
import { newestRelease } from '@/lib/lifecycle/releases';

export const GET = route<{ name: string }>(({ library, params }) =>
  typed(badgeSvg(requireGate(library, params.name), newestRelease(library.releases).version), 'image/svg+xml'),
);
