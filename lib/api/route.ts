import { createHash } from 'node:crypto';
import { mapValues } from 'es-toolkit';
import fresh from 'fresh';
import { z } from 'zod';
import { withCurrent, type Current } from '@/lib/db/current';
import { queryOf, type Query } from '@/lib/search/query';
import { SHAREABLE } from '@/lib/server/headers';
import { RequestError } from '@/lib/queries/requests';

export interface Call<Params = Record<string, string>> extends Current {
  params: Params;
  query: Query;
}

/** From the content alone, so that replicas agree. Weak, since it holds for every encoding. */
const etagOf = (body: Uint8Array): string => `W/"${createHash('sha1').update(body).digest('base64url')}"`;

/** Next tags cached pages, but leaves a handler's answer as it is. */
async function tagged(response: Response, request: Request): Promise<Response> {
  const body = new Uint8Array(await response.arrayBuffer());
  const headers = { ...Object.fromEntries(response.headers), etag: etagOf(body), 'cache-control': SHAREABLE };
  // `fetch` adds `no-cache` to a conditional request, which is meant for caches and not for the origin.
  const unchanged = fresh({ 'if-none-match': request.headers.get('if-none-match') ?? undefined }, headers);
  return new Response(unchanged ? null : body, { status: unchanged ? 304 : 200, headers });
}

/** A GET handler over one state of the data, which turns a `RequestError` into the API's error. */
export const route =
  <Params = Record<string, string>>(answer: (call: Call<Params>) => Response | Promise<Response>) =>
  async (request: Request, context: { params: Promise<unknown> }): Promise<Response> => {
    try {
      const query = queryOf(new URL(request.url).searchParams);
      const params = ((await context.params) ?? {}) as Params;
      return await tagged(await withCurrent((data) => answer({ ...data, params, query })), request);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const init = { status: error.code === 'not-found' ? 404 : 400, headers: { 'cache-control': 'no-store' } };
      return Response.json({ error: { code: error.code, message: error.fullMessage } }, init);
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
