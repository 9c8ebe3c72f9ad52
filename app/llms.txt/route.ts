import { route, typed } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';
import { llmsText } from '@/lib/formats/llms';

export const GET = route(({ snapshot }) => typed(llmsText(snapshot, publicOrigin()), 'text/plain'));
