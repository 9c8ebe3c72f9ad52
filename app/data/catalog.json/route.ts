import { route } from '@/lib/api/route';

export const GET = route(({ snapshot }) => Response.json(snapshot));
