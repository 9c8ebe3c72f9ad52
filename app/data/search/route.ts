import { route } from '@/lib/api/route';
import { search } from '@/lib/queries/search';

export const GET = route(async ({ query }) => Response.json(await search(query)));
