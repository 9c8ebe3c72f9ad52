import { openApiDocument } from '@/lib/api/openapi';
import { route } from '@/lib/api/route';
import { writtenValues } from '@/lib/api/written';
import { IS_STATIC_SITE } from '@/lib/build-settings';
import { publicOrigin } from '@/lib/config';

export const GET = route(({ catalog }) =>
  Response.json(openApiDocument(publicOrigin(), IS_STATIC_SITE ? writtenValues(catalog) : undefined)),
);
