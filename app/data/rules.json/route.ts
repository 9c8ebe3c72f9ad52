import { route } from '@/lib/api/route';
import { rulesOf } from '@/lib/check/rules';

export const GET = route(({ snapshot }) => Response.json(rulesOf(snapshot)));
