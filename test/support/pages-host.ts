import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { attempt } from 'es-toolkit';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.xml': 'application/xml',
};

const statsOf = (file: string) => attempt(() => statSync(file))[1];

/** Serves files as GitHub Pages does: under a sub-path, `.html` left off, a slash added to a folder, and 404.html. */
export async function hostLikePages(folder: string, basePath: string) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://127.0.0.1');
    const name = attempt(() => decodeURIComponent(pathname))[1] ?? '';
    if (!`${name}/`.startsWith(`${basePath}/`)) return void response.writeHead(404).end();
    const asked = path.join(folder, path.normalize(`/${name.slice(basePath.length)}`));
    const candidates = name.endsWith('/') ? [path.join(asked, 'index.html')] : [asked, `${asked}.html`];
    const file = candidates.find((candidate) => statsOf(candidate)?.isFile());
    if (!file && !name.endsWith('/') && statsOf(asked)?.isDirectory())
      return void response.writeHead(301, { location: request.url!.replace(/\?|$/, '/$&') }).end();
    const sent = file ?? path.join(folder, '404.html');
    response.writeHead(file ? 200 : 404, {
      'content-type': TYPES[path.extname(sent)] ?? 'application/octet-stream',
      'cache-control': 'max-age=600',
    });
    createReadStream(sent).pipe(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${basePath}`;
  return { url, stop: () => server.close().closeAllConnections() };
}
