// JavaScript, because next.config.mjs imports it.

/** A browser asks again each time and mostly gets a 304; a CDN may answer by itself for a minute. */
export const SHAREABLE = 'public, max-age=0, s-maxage=60';

/** @param {boolean} development */
const contentSecurityPolicy = (development) =>
  [
    "default-src 'self'",
    // Next's pages carry inline scripts. Nonces would make every answer unique, and so uncacheable.
    `script-src 'self' 'unsafe-inline'${development ? " 'unsafe-eval'" : ''}`,
    "script-src-attr 'none'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

/** @param {string} source @param {Record<string, string>} values */
const on = (source, values) => ({ source, headers: Object.entries(values).map(([key, value]) => ({ key, value })) });

/** @param {{development: boolean}} options */
export const responseHeaders = ({ development }) => [
  on('/:path*', {
    'Content-Security-Policy': contentSecurityPolicy(development),
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'DENY',
  }),
  on('/api/v1/:path*', { 'Access-Control-Allow-Origin': '*', 'Access-Control-Expose-Headers': 'ETag' }),
  // Next would let a CDN keep a cached page for a year. The routes left out here say for themselves.
  on('/((?!_next/|api/|export/|data/|healthz).*)', { 'Cache-Control': SHAREABLE }),
  // Its address carries a hash, and a browser would ask for it again at each change of a filter.
  on('/icon.svg', { 'Cache-Control': 'public, max-age=31536000, immutable' }),
];
