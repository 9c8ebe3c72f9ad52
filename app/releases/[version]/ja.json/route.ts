import { route } from '@/lib/api/route';
import { translationsOf } from '@/lib/db/words';
import { keysOfDigest } from '@/lib/lifecycle/digest';
import { findDigest } from '@/lib/queries/digest';

export const GET = route<{ version: string }>(async (call) => {
  const { digest } = await findDigest(call, call.params.version, {});
  return Response.json(await translationsOf(keysOfDigest(digest)));
});
