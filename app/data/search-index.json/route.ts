import { route } from '@/lib/api/route';
import { storedIndex } from '@/lib/queries/search-index';

export const GET = route(async () => Response.json(await storedIndex()));
