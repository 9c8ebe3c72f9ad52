import { route } from '@/lib/api/route';

export const GET = route(({ timeline }) => Response.json(timeline));
