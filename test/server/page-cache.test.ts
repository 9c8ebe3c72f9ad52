import { afterEach, expect, test, vi } from 'vitest';
import PageCache from '@/lib/server/page-cache';

const dataIs = (version) => vi.stubGlobal('gatewatchDataVersion', async () => version);
afterEach(() => void vi.unstubAllGlobals());

async function render(key, html, meanwhile = () => {}) {
  const cache = new PageCache();
  await cache.get(key);
  meanwhile();
  await cache.set(key, { html });
}
const cached = async (key) => (await new PageCache().get(key))?.value.html;

test('a page comes back as it was rendered, in any script', async () => {
  dataIs('scripts');
  await render('/article', '<p>“昇格” – 🚀</p>');
  expect(await cached('/article')).toBe('<p>“昇格” – 🚀</p>');
});

test('a page that was rendered while the data changed is kept for neither version', async () => {
  dataIs('old');
  await render('/mixed', 'either', () => dataIs('new'));
  expect(await cached('/mixed')).toBeUndefined();
  dataIs('old');
  expect(await cached('/mixed')).toBeUndefined();
});

test('the cache is bounded, and drops what was used longest ago', async () => {
  dataIs('one');
  const html = 'x'.repeat(2 ** 20);
  for (let page = 0; page < 100; page++) await render(`/${page}`, html);
  expect([await cached('/0'), (await cached('/99')).length]).toEqual([undefined, html.length]);
});
