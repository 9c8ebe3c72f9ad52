import { findDigest } from '@/lib/queries/digest';
import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';
import { digestMarkdown } from '@/lib/formats/digest-markdown';

export const GET = route<{ version: string }>(async (call) => {
  const { digest, words } = await findDigest(call, call.params.version, call.query);
  return typed(digestMarkdown(digest, words, publicOrigin()), 'text/markdown');
});
