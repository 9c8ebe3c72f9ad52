// Next's `cacheHandler`. JavaScript, because Next loads it outside its bundles.
import { LRUCache } from 'lru-cache';

/** @typedef {{html?: string, rscData?: Buffer, body?: Buffer, segmentData?: Map<string, Buffer>}} Rendered */

const CACHE_BYTES = 64 * 2 ** 20;
const ENTRY_BYTES = 8 * 2 ** 10;

/** @param {Rendered} value */
function sizeOf({ html = '', rscData, body, segmentData = new Map() }) {
  const buffers = [rscData, body, ...segmentData.values()];
  // A string takes two bytes a character once it holds a dash or a curly quote.
  return buffers.reduce((size, buffer) => size + (buffer?.length ?? 0), ENTRY_BYTES + 2 * html.length);
}

/** @type {LRUCache<string, {value: Rendered, lastModified: number}>} */
const entries = new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: ({ value }) => sizeOf(value) });

/** Keeps pages in memory under the version of the data that they show, so nothing has to be invalidated. */
export default class PageCache {
  /** @type {Map<string, string | undefined>} Next makes a handler for each request. */
  #versionAtMiss = new Map();

  /** @param {string} key */
  async get(key) {
    const version = await globalThis.gatewatchDataVersion?.();
    this.#versionAtMiss.set(key, version);
    return entries.get(`${version} ${key}`) ?? null;
  }

  /** @param {string} key @param {Rendered | null} value */
  async set(key, value) {
    const version = await globalThis.gatewatchDataVersion?.();
    // A page that was rendered while the data changed may show either version.
    if (value && version && version === this.#versionAtMiss.get(key)) {
      entries.set(`${version} ${key}`, { value, lastModified: Date.now() });
    }
  }

  async revalidateTag() {}

  resetRequestCache() {}
}
