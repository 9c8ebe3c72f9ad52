import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import path from 'node:path';
import { prepareToServe, publicOrigin, startedByNpx } from '@/lib/config';
import { loadingNotice } from '@/lib/db/location';
import { openDatabase } from '@/lib/db/open';
import { terminalText } from '@/lib/formats/terminal';
import { PACKAGE_ROOT } from '@/lib/package-root';
import { stopWithShell } from '@/lib/stop-with-shell';
import { parseInterval, scheduleSync } from '@/lib/sync/schedule';
import { UserError } from './user-error';

const GRACE_MS = 5000;
// Longer than a proxy usually keeps an idle connection, so that the proxy is the one to close it.
const KEEP_ALIVE_MS = 65_000;

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new UserError(`Port ${port} is already in use. Choose another with --port.`);
    throw new UserError(`Cannot listen on ${host}, port ${port} (${code}). Choose another --host or --port.`);
  }
}

function urlOf({ address, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** What `next start` runs. The database is opened first, so that a fault in it is told in one line. */
async function startSite({ address, port }: AddressInfo): Promise<RequestListener> {
  await openDatabase(() => console.log(terminalText(loadingNotice())));
  const { default: next } = await import('next');
  const site = next({ dev: false, dir: PACKAGE_ROOT, hostname: address, port });
  await site.prepare();
  return site.getRequestHandler();
}

/** Stops taking connections, lets the requests under way finish, and exits. */
async function stop(server: Server): Promise<void> {
  server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
  setInterval(() => server.closeIdleConnections(), 50);
  setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  process.exit(0);
}

export async function serve({
  port,
  host,
  syncEvery,
}: {
  port: number;
  host: string;
  syncEvery?: string;
}): Promise<void> {
  if (!existsSync(path.join(PACKAGE_ROOT, '.next', 'BUILD_ID')))
    throw new UserError('The site is not built. Run `npm start`, which builds it.');
  // Each throws for a bad setting, before anything has started.
  publicOrigin();
  if (syncEvery !== undefined) parseInterval(syncEvery);

  // Past this size Node refuses a request by itself, with a bare 431.
  const server = createServer({ maxHeaderSize: 2 ** 17, keepAliveTimeout: KEEP_ALIVE_MS });
  // The port is taken first, so that a busy one is reported at once. Early requests wait for the site.
  const address = await listen(server, port, host);
  prepareToServe(urlOf(address));
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.listening && stop(server));
  if (startedByNpx()) stopWithShell();
  const starting = startSite(address);
  server.on('request', (request, response) =>
    starting.then(
      (site) => site(request, response),
      () => response.destroy(),
    ),
  );

  try {
    await starting;
  } catch (error) {
    server.close().closeAllConnections();
    throw error;
  }
  console.log(`Gatewatch is ready at ${urlOf(address)}`);
  if (syncEvery !== undefined) scheduleSync(syncEvery);
}
