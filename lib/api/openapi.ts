import { z } from 'zod';
import { ENDPOINTS } from './endpoints';
import { errorAnswer } from '@/lib/queries/schemas';

// The input form leaves objects open, so a later release may add fields without breaking a validating client.
function jsonSchema(schema: z.ZodType) {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const parameters = (schema: z.ZodObject, place: 'path' | 'query') =>
  Object.entries<z.ZodType>(schema.shape).map(([name, field]) => {
    const { description, ...rest } = jsonSchema(field);
    return { name, in: place, required: place === 'path', description, schema: rest };
  });

const json = (description: string, schema: object) => ({ description, content: { 'application/json': { schema } } });
const error = { $ref: '#/components/schemas/Error' };

export const openApiDocument = (origin: string) => ({
  openapi: '3.1.0',
  info: {
    title: 'Gatewatch',
    version: '1',
    description: 'The history of Kubernetes feature gates. Read-only; CORS is open.',
  },
  servers: [{ url: `${origin}/api/v1` }],
  paths: Object.fromEntries(
    Object.entries(ENDPOINTS).map(([operationId, { path, summary, params, query, answer }]) => [
      path,
      {
        get: {
          operationId,
          summary,
          parameters: [...parameters(params, 'path'), ...parameters(query, 'query')],
          responses: {
            200: json(summary, jsonSchema(answer)),
            304: { description: 'The ETag in If-None-Match still holds' },
            400: json('A parameter cannot be used', error),
            404: json('The catalog has no such thing', error),
          },
        },
      },
    ]),
  ),
  components: { schemas: { Error: jsonSchema(errorAnswer) } },
});
