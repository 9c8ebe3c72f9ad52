import { route } from '@/lib/api/route';
import { fieldRulesOf } from '@/lib/can-i-use/rules';

export const GET = route(({ snapshot }) => Response.json(fieldRulesOf(snapshot)));
