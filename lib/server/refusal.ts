import type { IncomingMessage, ServerResponse } from 'node:http';
import { attempt } from 'es-toolkit';
import { ALLOWED_METHODS } from './headers';

export const LONGEST_URL = 4096;

export interface Refusal {
  status: number;
  code: string;
  message: string;
}

export const isApi = (url: string): boolean => /^\/api\/v1($|[/?])/.test(url);

function isMalformed(url: string): boolean {
  const [, decoded] = attempt(() => decodeURIComponent(url));
  const [pathname = ''] = url.split('?', 1);
  return !decoded || decoded.includes('\0') || !pathname.startsWith('/') || /^\/\/|\\/.test(pathname);
}

/** Why a request never reaches the app; null for one that does. */
export function refusalOf({ method = '', url = '' }: IncomingMessage): Refusal | null {
  if (!ALLOWED_METHODS.includes(method)) {
    return { status: 405, code: 'method-not-allowed', message: 'Gatewatch is read-only: use GET.' };
  }
  if (url.length > LONGEST_URL) {
    return { status: 414, code: 'url-too-long', message: `A URL may have at most ${LONGEST_URL} characters.` };
  }
  if (isMalformed(url)) {
    return { status: 400, code: 'malformed-url', message: 'The URL is malformed. A literal % is written %25.' };
  }
  // Next answers 500 to anyone who asks for its error page.
  if (/^\/_global-error/.test(decodeURIComponent(url)))
    return { status: 404, code: 'not-found', message: 'No such page.' };
  return null;
}

export function refuse(request: IncomingMessage, response: ServerResponse, { status, code, message }: Refusal): void {
  const json = isApi(request.url ?? '');
  response.writeHead(status, {
    'content-type': json ? 'application/json' : 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
    ...(status === 405 && { allow: ALLOWED_METHODS.join(', ') }),
  });
  response.end(json ? JSON.stringify({ error: { code, message } }) : `${message}\n`);
}
