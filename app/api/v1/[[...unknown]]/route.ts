import { Refusal } from '@/lib/api/requests';
import { route } from '@/lib/api/route';

export const GET = route(() => {
  throw new Refusal('not-found', 'No such route. /api/v1/openapi.json lists them.');
});
