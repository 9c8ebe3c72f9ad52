import { route } from '@/lib/api/route';
import { translationsOf } from '@/lib/db/words';
import { requireGate } from '@/lib/queries/requests';

export const GET = route<{ name: string }>(async ({ catalog, params }) =>
  Response.json(await translationsOf([requireGate(catalog, params.name).name])),
);
