import path from 'node:path';
import envPaths from 'env-paths';
import { BASE_PATH } from './build-settings';

/** A setting that cannot be used. The message is one line that names it. */
export class ConfigError extends Error {
  override name = 'ConfigError';
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new ConfigError(`PORT must be a number up to 65535, but is ${text}`);
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new ConfigError(`GATEWATCH_ORIGIN must be like https://gates.example.com, with no path, but is ${text}`);
}

const platformFolders = () => envPaths('gatewatch', { suffix: '' });

export const dataFolder = (): string => path.resolve(process.env.GATEWATCH_DATA || platformFolders().data);

/** Where sync keeps its checkouts. A chosen data folder holds them too, so that nothing is written elsewhere. */
export function cacheFolder(): string {
  const { GATEWATCH_CACHE, GATEWATCH_DATA } = process.env;
  if (GATEWATCH_CACHE) return path.resolve(GATEWATCH_CACHE);
  return GATEWATCH_DATA ? path.join(dataFolder(), 'cache') : platformFolders().cache;
}

/** What stands before `kubernetes/website.git` in a remote's address. */
export const gitBase = (): string => (process.env.GATEWATCH_GIT_BASE || 'https://github.com').replace(/[^/:]$/, '$&/');

const defaultPort = (): number => port(process.env.PORT || '3000');

/** What stands before a path in canonical links, feeds and the sitemap. */
export const publicOrigin = (): string =>
  origin(process.env.GATEWATCH_ORIGIN || `http://127.0.0.1:${defaultPort()}`) + BASE_PATH;

/** Set by Next's configuration, which is read where the package lies; the site's bundles know only where they were built. */
export const givenPackageRoot = (): string | undefined => process.env.GATEWATCH_ROOT || undefined;

/** The built command has the hash of its sources compiled in. The site has not. */
export const compiledProgramHash = (): string | undefined => process.env.GATEWATCH_PROGRAM_HASH;

export const usesMirror = (): boolean => Boolean(process.env.GATEWATCH_GIT_BASE);

export const startedByNpx = (): boolean =>
  process.env.npm_lifecycle_event === 'npx' && /gatewatch/.test(process.env.npm_lifecycle_script ?? '');

/** Sets what `next start` would, and makes the address that is served the default origin. */
export function prepareToServe(address: string): void {
  const GATEWATCH_ORIGIN = process.env.GATEWATCH_ORIGIN || address;
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1', GATEWATCH_ORIGIN });
}
