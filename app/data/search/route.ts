import { route } from '@/lib/api/route';
import { search } from '@/lib/api/search';

export const GET = route(async ({ library, query }) => Response.json(await search(library, query)));
