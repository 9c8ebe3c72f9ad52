import { openApiDocument } from '@/lib/api/openapi';
import { publicOrigin } from '@/lib/server/settings';

export const GET = () => Response.json(openApiDocument(publicOrigin()));
