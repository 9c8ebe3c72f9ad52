import path from 'node:path';
import { dataFolder, platformFolders } from '@/lib/db/location';

export { dataFolder };

/** Where sync keeps its checkouts. A chosen data folder holds them too, so that nothing is written elsewhere. */
export function cacheFolder(): string {
  const { GATEWATCH_CACHE, GATEWATCH_DATA } = process.env;
  if (GATEWATCH_CACHE) return path.resolve(GATEWATCH_CACHE);
  return GATEWATCH_DATA ? path.join(dataFolder(), 'cache') : platformFolders().cache;
}

/** What stands before `kubernetes/website.git` in a remote's address. */
export const gitBase = (): string => (process.env.GATEWATCH_GIT_BASE || 'https://github.com').replace(/[^/:]$/, '$&/');

/** The origin of canonical links, feeds and the sitemap. `serve` defaults the setting to the address it listens on. */
export const publicOrigin = (): string =>
  new URL(process.env.GATEWATCH_ORIGIN || `http://127.0.0.1:${process.env.PORT || 3000}`).origin;
