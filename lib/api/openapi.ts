import { z } from 'zod';
import { ENDPOINTS } from './endpoints';
import type { writtenValues } from './written';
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

type Endpoint = (typeof ENDPOINTS)[keyof typeof ENDPOINTS];
type Written = ReturnType<typeof writtenValues>;

const served = ({ path, summary, params, query, answer }: Endpoint) => ({
  path,
  parameters: [...parameters(params, 'path'), ...parameters(query, 'query')],
  responses: {
    200: json(summary, jsonSchema(answer)),
    304: { description: 'The ETag in If-None-Match still holds' },
    400: json('A parameter cannot be used', error),
    404: json('The catalog has no such thing', error),
  },
});

/** A file host reads no query, and has one file for each of the values that were written. */
const saved = ({ path, summary, params, answer }: Endpoint, written: Written) => ({
  path: `${path}.json`,
  parameters: Object.keys(params.shape).map((name) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string', enum: written[path.split('/')[1]!] },
  })),
  responses: { 200: json(summary, jsonSchema(answer)), 404: { description: 'There is no such file' } },
});

/** With `written`, it describes a static site. */
export const openApiDocument = (origin: string, written?: Written) => ({
  openapi: '3.1.0',
  info: {
    title: 'Gatewatch',
    version: '1',
    description: `The history of Kubernetes feature gates. ${written ? 'Static files, which take no query.' : 'Read-only; CORS is open.'}`,
  },
  servers: [{ url: `${origin}/api/v1` }],
  paths: Object.fromEntries(
    Object.entries(ENDPOINTS).map(([operationId, endpoint]) => {
      const { path, ...operation } = written ? saved(endpoint, written) : served(endpoint);
      return [path, { get: { operationId, summary: endpoint.summary, ...operation } }];
    }),
  ),
  components: { schemas: { Error: jsonSchema(errorAnswer) } },
});
