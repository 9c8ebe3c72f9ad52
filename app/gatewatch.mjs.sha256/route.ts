import { createHash } from 'node:crypto';
import { oneFile } from '@/lib/queries/one-file';
import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';

export const GET = route(({ snapshot }) => {
  const hash = createHash('sha256').update(oneFile(snapshot, publicOrigin())).digest('hex');
  return typed(`${hash}  gatewatch.mjs\n`, 'text/plain');
});
