import { createHash } from 'node:crypto';

const TIMEOUT_MS = 60_000;

/** What is downloaded is run, so plain HTTP is for this machine only. @param {string} address */
function requireSecure(address) {
  const url = URL.canParse(address) ? new URL(address) : null;
  const isLocal = url?.protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (url?.protocol !== 'https:' && !isLocal)
    throw new Error(`The input "site" must lead to an address like https://example.org/gatewatch, not ${address}`);
}

/** @param {string} address */
async function bytesAt(address) {
  requireSecure(address);
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error) => {
    throw new Error(`Cannot download ${address}: ${(error.cause ?? error).message}`);
  });
  requireSecure(response.url);
  if (!response.ok) throw new Error(`${address} answered ${response.status}. Is "site" a Gatewatch site's address?`);
  return Buffer.from(await response.arrayBuffer());
}

/**
 * A site's checker, if it has the pinned SHA-256, or else the one that the site publishes.
 * @param {string} site @param {string} [pinned]
 */
export async function download(site, pinned) {
  const address = `${site.trim().replace(/\/+$/, '')}/gatewatch.mjs`;
  const code = await bytesAt(address);
  const stated = pinned || String(await bytesAt(`${address}.sha256`));
  const expected = /^\s*([\da-f]{64})\b/i.exec(stated)?.[1]?.toLowerCase();
  if (!expected) throw new Error(`${pinned ? 'The input "sha256"' : `${address}.sha256`} holds no SHA-256.`);
  const actual = createHash('sha256').update(code).digest('hex');
  if (actual === expected) return code;
  const advice = pinned ? 'It changes with the site’s data.' : 'If the site was just updated, run this again.';
  throw new Error(`${address} was not run: its SHA-256 is ${actual}, not ${expected}. ${advice}`);
}
