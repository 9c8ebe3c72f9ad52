// Next's `cacheHandler`. JavaScript, because Next loads it outside its bundles.
import { LRUCache } from 'lru-cache';

/** @typedef {{html?: string, rscData?: Buffer, body?: Buffer, segmentData?: Map<string, Buffer>}} Rendered */

const CACHE_BYTES = 48 * 2 ** 20;
const ENTRY_BYTES = 8 * 2 ** 10;

/**
 * The HTML is kept as bytes. As a string it takes two bytes a character, on a heap that grows to several times what
 * it holds before it is collected.
 * @typedef {{html?: Buffer, rest: Omit<Rendered, 'html'>, lastModified: number}} Entry
 */

/** @param {Entry} entry */
function sizeOf({ html, rest: { rscData, body, segmentData = new Map() } }) {
  const buffers = [html, rscData, body, ...segmentData.values()];
  return buffers.reduce((size, buffer) => size + (buffer?.length ?? 0), ENTRY_BYTES);
}

/** @type {LRUCache<string, Entry>} */
const entries = new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: sizeOf });

/** Keeps pages in memory under the version of the data that they show, so nothing has to be invalidated. */
export default class PageCache {
  /** @type {Map<string, string | undefined>} Next makes a handler for each request. */
  #versionAtMiss = new Map();

  /** @param {string} key */
  async get(key) {
    const version = await globalThis.gatewatchDataVersion?.();
    this.#versionAtMiss.set(key, version);
    const entry = entries.get(`${version} ${key}`);
    return entry ? { value: { ...entry.rest, html: entry.html?.toString() }, lastModified: entry.lastModified } : null;
  }

  /** @param {string} key @param {Rendered | null} value */
  async set(key, value) {
    const version = await globalThis.gatewatchDataVersion?.();
    // A page that was rendered while the data changed may show either version.
    if (value && version && version === this.#versionAtMiss.get(key)) {
      const { html, ...rest } = value;
      const bytes = html === undefined ? undefined : Buffer.from(html);
      entries.set(`${version} ${key}`, { html: bytes, rest, lastModified: Date.now() });
    }
  }

  async revalidateTag() {}

  resetRequestCache() {}
}
