import { route } from '@/lib/api/route';

export const GET = route(({ catalog }) => Response.json(catalog.platforms));
