import { route } from '@/lib/api/route';
import { rulesOf } from '@/lib/rules/facts';

export const GET = route(({ snapshot }) => Response.json(rulesOf(snapshot)));
