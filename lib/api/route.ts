import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { current, type Current } from '@/lib/db/current';
import { queryOf, type Query } from '@/lib/search/query';
import { RequestError } from './requests';

export interface Call<Params = Record<string, string>> extends Current {
  params: Params;
  query: Query;
}

/** A GET handler over one revision of the data, which turns a refusal into the API's error. */
export const route =
  <Params = Record<string, string>>(answer: (call: Call<Params>) => Response | Promise<Response>) =>
  async (request: Request, context: { params: Promise<unknown> }): Promise<Response> => {
    try {
      const query = queryOf(new URL(request.url).searchParams);
      return await answer({ ...(await current()), params: ((await context.params) ?? {}) as Params, query });
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const status = error.code === 'not-found' ? 404 : 400;
      return Response.json({ error: { code: error.code, message: error.fullMessage } }, { status });
    }
  };

export const typed = (body: string, type: string, headers: Record<string, string> = {}): Response =>
  new Response(body, { headers: { 'Content-Type': `${type}; charset=utf-8`, ...headers } });

/** Repeated parameters are checked as the comma-separated list that they mean. */
export function checked<Schema extends z.ZodType>(schema: Schema, values: Query): z.output<Schema> {
  const result = schema.safeParse(mapValues(values, (value) => String(value) || undefined));
  if (result.success) return result.data;
  const messages = result.error.issues.map(({ path, message }) => `“${path.join('.')}”: ${message}.`);
  throw new RequestError('bad-request', messages.join(' '));
}
