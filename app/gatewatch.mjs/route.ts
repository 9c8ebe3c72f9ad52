import { oneFile } from '@/lib/queries/one-file';
import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';

export const GET = route(({ snapshot }) =>
  typed(oneFile(snapshot, publicOrigin()), 'text/javascript', {
    'Content-Disposition': 'attachment; filename="gatewatch.mjs"',
  }),
);
