import { route } from '@/lib/api/route';
import { storedJapanese } from '@/lib/queries/search-index';

export const GET = route(async () => Response.json(await storedJapanese()));
