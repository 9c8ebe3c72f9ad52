import type { IncomingMessage, ServerResponse } from 'node:http';
import { omit } from 'es-toolkit';
import fresh from 'fresh';
import { CORS_HEADERS, PREFLIGHT_HEADERS, SECURITY_HEADERS, SHAREABLE } from './headers';
import { isApi, refusalOf, refuse } from './refusal';
import type { App } from './render';
import { responseCache } from './response-cache';
import { publicOrigin } from '@/lib/config';

const FAILURE = { status: 500, code: 'internal', message: 'Gatewatch failed to answer; its log has the cause.' };

function setHeaders(response: ServerResponse, headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

/** What stands between the network and Next: refusals, headers and the cache. */
export function requestHandler(app: App): App {
  const cachedAnswer = responseCache(app);

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = request.url ?? '';
    setHeaders(response, SECURITY_HEADERS);
    if (isApi(url)) setHeaders(response, CORS_HEADERS);
    const refusal = refusalOf(request);
    if (refusal) return refuse(request, response, refusal);
    if (request.method === 'OPTIONS') return void response.writeHead(204, PREFLIGHT_HEADERS).end();

    const [pathname = ''] = url.split('?', 1);
    if (pathname === '/about') {
      // The page was made at build time, before the origin was known.
      setHeaders(response, { link: `<${publicOrigin()}/about>; rel="canonical"`, 'cache-control': SHAREABLE });
      return app(request, response);
    }
    if (pathname === '/healthz' || pathname.startsWith('/_next/static/')) return app(request, response);

    const { status, headers, body } = await cachedAnswer(request);
    // `fetch` adds `no-cache` to a conditional request, which is meant for caches and not for the origin.
    if (status === 200 && fresh({ 'if-none-match': request.headers['if-none-match'] }, headers)) {
      response.writeHead(304, omit(headers, ['content-length', 'content-encoding', 'content-type'])).end();
    } else response.writeHead(status, headers).end(body);
  }

  return (request, response) =>
    handle(request, response).catch((error) => {
      console.error(error);
      if (response.headersSent) response.destroy();
      else refuse(request, response, FAILURE);
    });
}
