import { RequestError } from '@/lib/queries/requests';
import { route } from '@/lib/api/route';

export const GET = route(() => {
  throw new RequestError('not-found', 'No such route. /api/v1/openapi.json lists them.');
});
