import { openApiDocument } from '@/lib/api/openapi';
import { publicOrigin } from '@/lib/config';

export const GET = () => Response.json(openApiDocument(publicOrigin()));
