import { fileURLToPath } from 'node:url';
import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from 'next/constants.js';
import { BASE_PATH, IS_STATIC_SITE } from './lib/build-settings.js';
import { responseHeaders } from './lib/server/headers.js';

const inPackage = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

// A bundle knows only where it was built, so lib/package-root.ts is told where the package lies now.
process.env.GATEWATCH_ROOT = inPackage('.');

/** @type {import('next').NextConfig} */
const common = {
  poweredByHeader: false,
  devIndicators: false,
  // Next would otherwise write files of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Metadata is never streamed, so that titles are in the head without JavaScript.
  htmlLimitedBots: /.*/,
  // The image optimiser would write into the package's folder.
  images: { unoptimized: true },
  serverExternalPackages: ['@prisma/client', '@prisma/adapter-libsql', '@libsql/client', 'libsql'],
  // `npm run typecheck` does this; a user's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
};

/** @type {import('next').NextConfig} */
const staticSite = {
  output: 'export',
  basePath: BASE_PATH,
  // The .ts routes read the request, so `npm run export` calls them itself and saves their answers.
  pageExtensions: ['tsx'],
};

const PATH_VALUES = { sig: '[\\w, -]{1,400}', lang: '[a-z]{2}' };

/**
 * A cached page cannot read its query, so these parameters reach it as a path. Any other query shares the cached page.
 * @param {string} source @param {(keyof typeof PATH_VALUES)[]} keys
 */
const asPath = (source, ...keys) => ({
  source,
  has: keys.map((key) => ({ type: /** @type {const} */ ('query'), key, value: `(?<${key}>${PATH_VALUES[key]})` })),
  destination: source + keys.map((key) => `/${key}/:${key}`).join(''),
});

/** @param {string} phase @returns {import('next').NextConfig} */
const server = (phase) => ({
  cacheHandler: inPackage('lib/server/page-cache.js'),
  cacheMaxMemorySize: 0,
  headers: async () => responseHeaders({ development: phase === PHASE_DEVELOPMENT_SERVER }),
  rewrites: async () => ({
    beforeFiles: [
      asPath('/releases/:version/digest', 'lang', 'sig'),
      asPath('/releases/:version/digest', 'lang'),
      asPath('/releases/:version/digest', 'sig'),
      asPath('/releases/:version', 'sig'),
      asPath('/compare/:range', 'sig'),
      asPath('/insights', 'sig'),
    ],
  }),
});

/** @param {string} phase */
export default function config(phase) {
  if (IS_STATIC_SITE) return { ...common, ...staticSite };
  // A build renders the pages that have no parameters, and must not open the user's database to do so.
  if (phase === PHASE_PRODUCTION_BUILD) process.env.GATEWATCH_DATA = inPackage('.next/cache/data');
  return { ...common, ...server(phase) };
}
