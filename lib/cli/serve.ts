import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { database } from '@/lib/db/client';
import { openDatabase } from '@/lib/db/open';
import { currentSnapshot } from '@/lib/db/snapshot';
import { requestHandler } from '@/lib/server/handler';
import type { App } from '@/lib/server/render';
import { BUILD_MANIFEST, keepMemoryLow, startSite } from '@/lib/server/site';
import { stopWithShell } from '@/lib/stop-with-shell';
import { loadApart } from './load-apart';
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

function checkOrigin(origin: string): void {
  const url = URL.canParse(origin) ? new URL(origin) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return;
  throw new UserError(`GATEWATCH_ORIGIN must be like https://gates.example.com, with no path, but is ${origin}`);
}

async function startApp({ address, port }: AddressInfo): Promise<App> {
  keepMemoryLow();
  await openDatabase({ load: loadApart });
  await currentSnapshot();
  return requestHandler(await startSite(address, port));
}

/** Stops taking connections, lets the requests under way finish, and exits. */
async function stop(server: Server): Promise<void> {
  server.prependListener('request', (_, response) => response.setHeader('connection', 'close'));
  setInterval(() => server.closeIdleConnections(), 50);
  setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  await database().$disconnect();
  process.exit(0);
}

export async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  if (!existsSync(BUILD_MANIFEST)) {
    throw new UserError('The site is not built. Run `npm start`, which builds it.');
  }
  if (process.env.GATEWATCH_ORIGIN) checkOrigin(process.env.GATEWATCH_ORIGIN);

  // Past this size Node refuses a request by itself, with a bare 431.
  const server = createServer({ maxHeaderSize: 2 ** 17, keepAliveTimeout: KEEP_ALIVE_MS });
  // The port is taken first, so that a busy one is reported at once. Early requests wait for the app.
  const address = await listen(server, port, host);
  process.env.GATEWATCH_ORIGIN ||= urlOf(address);
  const starting = startApp(address);
  server.on('request', (request, response) =>
    starting.then(
      (app) => app(request, response),
      () => response.destroy(),
    ),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.listening && stop(server));
  if (process.env.npm_lifecycle_event === 'npx' && /gatewatch/.test(process.env.npm_lifecycle_script ?? ''))
    stopWithShell();

  try {
    await starting;
  } catch (error) {
    // Ctrl-C reaches the loader too, whose end is then no failure.
    if (!server.listening) return;
    server.close().closeAllConnections();
    throw error;
  }
  console.log(`Gatewatch is ready at ${urlOf(address)}`);
}
