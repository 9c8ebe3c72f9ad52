import { expect, test } from 'vitest';
import { describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { isStaticSite } from '../support/site';

describeInBrowser('a page whose scripts are slow to come', () => {
  const site = siteInBrowser();

  async function openWithoutScripts(address) {
    const page = await site.newPage();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/_next/**/*.js*', (route) => released.then(() => route.continue()));
    await page.goto(address, { waitUntil: 'domcontentloaded' });
    return { page, letScriptsIn: () => (release(), settled(page)) };
  }

  test.each(['/', '/gates/UserNamespacesSupport', '/check', '/can-i-use'])(
    '%s takes no input that it would then lose',
    async (address) => {
      const { page, letScriptsIn } = await openWithoutScripts(address);
      // Only a form's fields work without scripts.
      const fields = page.locator('main :is(select, textarea, input):not(form *, [hidden])');
      expect(await fields.count()).toBeGreaterThan(0);
      expect(await fields.and(page.locator(':enabled')).count()).toBe(0);
      await letScriptsIn();
      await eventually(() => fields.and(page.locator(':disabled')).count()).toBe(0);
    },
  );

  test.each(['/errata', '/options', ...(isStaticSite ? [] : ['/notes'])])(
    '%s keeps what was typed and chosen in its form',
    async (address) => {
      const { page, letScriptsIn } = await openWithoutScripts(address);
      const [words, release] = [page.locator('main [type=search]').first(), page.locator('main [name=release]')];
      await words.fill('Job');
      await release.selectOption('1.32');
      await letScriptsIn();
      await words.press('Enter');
      await eventually(() => page.url()).toMatch(/=Job&.*release=1\.32/);
    },
  );
});
