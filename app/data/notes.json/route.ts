import { route } from '@/lib/api/route';
import { allNotes } from '@/lib/db/notes';

export const GET = route(async () => Response.json(await allNotes()));
