// Next's pages carry inline scripts. Nonces would make every answer unique, and so uncacheable.
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline'",
  "script-src-attr 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

export const ALLOWED_METHODS = ['GET', 'HEAD', 'OPTIONS'];

export const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  'referrer-policy': 'strict-origin-when-cross-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

export const CORS_HEADERS = { 'access-control-allow-origin': '*', 'access-control-expose-headers': 'ETag' };

export const PREFLIGHT_HEADERS = {
  allow: ALLOWED_METHODS.join(', '),
  'access-control-allow-methods': ALLOWED_METHODS.join(', '),
  'access-control-allow-headers': '*',
  'access-control-max-age': '86400',
};

/** A browser asks again each time and mostly gets a 304; a CDN may answer by itself for a minute. */
export const SHAREABLE = 'public, max-age=0, s-maxage=60';
