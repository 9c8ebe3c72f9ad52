import { openApiDocument } from '@/lib/api/openapi';
import { route } from '@/lib/api/route';
import { publicOrigin } from '@/lib/config';

export const GET = route(() => Response.json(openApiDocument(publicOrigin())));
