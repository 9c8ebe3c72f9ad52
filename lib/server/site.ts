import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PACKAGE_ROOT } from '@/lib/package-root';
import type { App } from './render';

/** `next build` writes it, with the configuration that it used. */
export const BUILD_MANIFEST = path.join(PACKAGE_ROOT, '.next', 'required-server-files.json');

/** Call it before anything large is loaded. */
export function keepMemoryLow(): void {
  // On a large machine V8 lets garbage grow to several times the live heap.
  setFlagsFromString('--heap-growing-percent=25');
  // Optimising Prisma's query compiler costs some 30 MB, and its plans are cached anyway.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}

/** Next's production server for the built site. */
export async function startSite(hostname: string, port: number): Promise<App> {
  const { config } = JSON.parse(readFileSync(BUILD_MANIFEST, 'utf8')) as { config: object };
  Object.assign(process.env, {
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    // As Next's own standalone server does. Reading next.config.ts would load the whole compiler.
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(config),
  });
  const { default: next } = await import('next');
  const site = next({ dev: false, dir: PACKAGE_ROOT, hostname, port });
  await site.prepare();
  return site.getRequestHandler();
}
