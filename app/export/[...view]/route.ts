import { exportedFile } from '@/lib/queries/exports';
import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';

export const GET = route<{ view: string[] }>((call) => {
  const { name, type, text } = exportedFile({ ...call, view: call.params.view, origin: publicOrigin() });
  return typed(text, type, { 'Content-Disposition': `attachment; filename="${name}"` });
});
