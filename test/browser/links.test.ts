import { chunk, unescape } from 'es-toolkit';
import { expect, test } from 'vitest';
import { describeInBrowser, siteInBrowser } from '../support/browser';
import { isStaticSite } from '../support/site';

/** Every gate, release, digest, SIG and article is read. Of notes, files and filtered views, so many of each kind. */
const OF_EACH_KIND = isStaticSite ? Infinity : 12;
const READ_WHOLE = /^\/(gates|releases|sigs|articles)\/[^/?]+(\/digest)?$/;

const kindOf = (address) =>
  address.replace(/(?<=(gates|releases|sigs|notes|compare)\/)[^/?]+/, '*').replace(/=[^&]*/g, '');

describeInBrowser('the site’s links', () => {
  const site = siteInBrowser();

  test('no page links to an address that fails', { timeout: 600_000 }, async () => {
    const [linkedFrom, counts, failures] = [new Map([['/', '']]), new Map(), []];
    const gates = await (await fetch(`${site.url}/sitemap.xml`)).text();
    for (const [, address] of gates.matchAll(/<loc>(.+?)<\/loc>/g))
      linkedFrom.set(address.slice(site.url.length), 'the sitemap');

    const isDue = (address) => {
      const count = counts.set(kindOf(address), (counts.get(kindOf(address)) ?? 0) + 1).get(kindOf(address));
      return READ_WHOLE.test(address) || count <= OF_EACH_KIND;
    };
    async function visit(address) {
      const response = await fetch(site.url + address);
      const html = await response.text();
      if (!response.ok) return failures.push(address);
      for (const [, href] of html.matchAll(/<(?:a|link) [^>]*?href="([^"#]+)/g)) {
        const { href: target, origin } = new URL(unescape(href), response.url);
        if (origin !== new URL(site.url).origin) continue;
        expect(target, `A link on ${address}`).toContain(site.url);
        // A static host gives the same file for any query.
        const path = target.slice(site.url.length).replace(isStaticSite ? /\?.*/ : /$/, '') || '/';
        if (!linkedFrom.has(path)) linkedFrom.set(path, address);
      }
    }
    for (let done = 0; done < linkedFrom.size;) {
      const due = [...linkedFrom.keys()].slice(done).filter(isDue);
      done = linkedFrom.size;
      for (const some of chunk(due, 4)) await Promise.all(some.map(visit));
    }

    // An export draws these in the browser, from its 404 page.
    const drawn = isStaticSite ? failures.filter((address) => /^\/notes\//.test(address)) : [];
    for (const address of drawn.slice(0, 3))
      expect(await (await site.open(address)).getByRole('heading', { level: 1 }).textContent()).toMatch(
        /^(Pull request|A note)/,
      );
    expect(
      failures
        .filter((address) => !drawn.includes(address))
        .map((address) => `${address}, on ${linkedFrom.get(address)}`),
    ).toEqual([]);
    expect([...linkedFrom.keys()]).toEqual(expect.arrayContaining(['/releases/1.38', '/gates/PodHostIPs/badge.svg']));
  });
});
