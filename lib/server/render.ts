import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { omit } from 'es-toolkit';
import { inject } from 'light-my-request';
import { SHAREABLE } from './headers';

export type App = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** All that an answer depends on. Links are plain links, so the app needs none of the headers of Next's router. */
export interface Question {
  url: string;
  encoding: string;
}

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

// Both run below their default levels; at Brotli's, compressing a page takes longer than rendering it.
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 19 } };

export const COMPRESSORS: Record<string, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, QUICK_BROTLI),
  gzip: (body) => promisify(gzip)(body, { level: 3 }),
};

// See components/ui/missing.tsx. Outside text cannot forge it, since React escapes `<`.
const NOT_FOUND_MARK = '<meta name="gatewatch-status" content="404"';
const WORTH_COMPRESSING = /^text\/|json|xml|javascript/;
const OF_THE_CONNECTION = ['connection', 'date', 'keep-alive', 'transfer-encoding'];

/** From the content alone, so that replicas agree. Weak, since it holds for every encoding. */
const etagOf = (body: Buffer): string => `W/"${createHash('sha1').update(body).digest('base64url')}"`;

async function runToEnd(app: App, url: string): Promise<Answer> {
  const answer = await inject(
    (request, response) => void Promise.resolve(app(request, response)).catch((error) => response.destroy(error)),
    { url, validate: false },
  );
  return { status: answer.statusCode, headers: omit(answer.headers, OF_THE_CONNECTION), body: answer.rawPayload };
}

/** Runs the app to the end of its answer, and makes that ready to send. */
export async function render(app: App, question: Question): Promise<Answer> {
  const plain = await runToEnd(app, question.url);
  const type = String(plain.headers['content-type']);
  const status = type.startsWith('text/html') && plain.body.includes(NOT_FOUND_MARK) ? 404 : plain.status;
  const compress = WORTH_COMPRESSING.test(type) ? COMPRESSORS[question.encoding] : undefined;
  const body = compress ? await compress(plain.body) : plain.body;
  return {
    status,
    body,
    headers: {
      ...plain.headers,
      ...(compress && { 'content-encoding': question.encoding }),
      ...(status === 200 && { etag: etagOf(plain.body) }),
      'cache-control': status === 200 ? SHAREABLE : 'no-store',
      'content-length': body.length,
      vary: 'Accept-Encoding',
    },
  };
}
