import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { omit, union } from 'es-toolkit';
import { inject } from 'light-my-request';
import { SHAREABLE } from './headers';

export type App = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** Everything that the app gets to see of a request. */
export interface Question {
  url: string;
  headers: IncomingHttpHeaders;
  encoding: string;
}

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

// Brotli's default quality takes longer than rendering the page does.
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 19 } };

export const COMPRESSORS: Record<string, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, QUICK_BROTLI),
  gzip: (body) => promisify(gzip)(body),
};

// See components/ui/missing.tsx. Outside text cannot forge it, since React escapes `<`.
const NOT_FOUND_MARK = '<meta name="gatewatch-status" content="404"';
const WORTH_COMPRESSING = /^text\/|json|xml|javascript/;
const OF_THE_CONNECTION = ['connection', 'date', 'keep-alive', 'transfer-encoding'];

/** From the content alone, so that replicas agree. Weak, since it holds for every encoding. */
const etagOf = (body: Buffer): string => `W/"${createHash('sha1').update(body).digest('base64url')}"`;

/** Runs the app to the end of its answer, and makes that ready to send. */
export async function render(app: App, { url, headers, encoding }: Question): Promise<Answer> {
  const answer = await inject(
    (request, response) => void Promise.resolve(app(request, response)).catch((error) => response.destroy(error)),
    { url, headers, validate: false },
  );
  const { rawPayload } = answer;
  const type = String(answer.headers['content-type']);
  const status = type.startsWith('text/html') && rawPayload.includes(NOT_FOUND_MARK) ? 404 : answer.statusCode;
  const compress = WORTH_COMPRESSING.test(type) ? COMPRESSORS[encoding] : undefined;
  const body = compress ? await compress(rawPayload) : rawPayload;
  return {
    status,
    body,
    headers: {
      ...omit(answer.headers, OF_THE_CONNECTION),
      ...(compress && { 'content-encoding': encoding }),
      ...(status === 200 && { etag: etagOf(rawPayload) }),
      'cache-control': status === 200 ? SHAREABLE : 'no-store',
      'content-length': body.length,
      vary: union(String(answer.headers.vary ?? 'Accept-Encoding').split(/, */), ['Accept-Encoding']).join(', '),
    },
  };
}
