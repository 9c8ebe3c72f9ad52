import { attempt } from 'es-toolkit';
import type { NextRequest } from 'next/server';

export const config = { matcher: '/((?!_next/static/).*)' };

const METHODS = ['GET', 'HEAD', 'OPTIONS'];
const LONGEST_URL = 4096;

const PREFLIGHT_HEADERS = {
  Allow: METHODS.join(', '),
  'Access-Control-Allow-Methods': METHODS.join(', '),
  'Access-Control-Allow-Headers': '*',
  'Access-Control-Max-Age': '86400',
};

/** A rewrite hands a cached page only the last of a repeated `?sig=`, so the list is written as one value first. */
function withOneSig(url: URL): Response | undefined {
  const sigs = url.searchParams.getAll('sig');
  if (sigs.length < 2 || !/^\/(releases\/|compare\/|insights$)/.test(url.pathname)) return;
  const joined = new URL(url);
  joined.searchParams.set('sig', sigs.join());
  return Response.redirect(joined, 308);
}

/** Turns away what no route can answer. Next would give a 500 for some of it. */
export function proxy({ method, url }: NextRequest): Response | undefined {
  const { pathname, search } = new URL(url);
  const refuse = (status: number, code: string, message: string) => {
    const init = { status, headers: { 'Cache-Control': 'no-store', Allow: PREFLIGHT_HEADERS.Allow } };
    const isApi = /^\/api\/v1($|\/)/.test(pathname);
    return isApi ? Response.json({ error: { code, message } }, init) : new Response(`${message}\n`, init);
  };
  const [, decoded] = attempt(() => decodeURIComponent(pathname + search));

  if (!METHODS.includes(method)) return refuse(405, 'method-not-allowed', 'Gatewatch is read-only: use GET.');
  if (pathname.length + search.length > LONGEST_URL)
    return refuse(414, 'url-too-long', `A URL may have at most ${LONGEST_URL} characters.`);
  if (!decoded || decoded.includes('\0'))
    return refuse(400, 'malformed-url', 'The URL is malformed. A literal % is written %25.');
  if (/^\/(_global-error|_error|500)($|[/?])/.test(decoded)) return refuse(404, 'not-found', 'No such page.');
  if (method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT_HEADERS });
  return withOneSig(new URL(url));
}
