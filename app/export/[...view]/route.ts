import { exportedFile } from '@/lib/queries/exports';
import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';
import { gatesMatching } from '@/lib/queries/search';

export const GET = route<{ view: string[] }>(async (call) => {
  const matches = await gatesMatching(call.query);
  const { name, type, text } = exportedFile({ ...call, matches, view: call.params.view, origin: publicOrigin() });
  return typed(text, type, { 'Content-Disposition': `attachment; filename="${name}"` });
});
