import AxeBuilder from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const PAGES = [
  '/',
  '/?sig=nope&q=zzzz',
  '/gates/InPlacePodVerticalScaling',
  '/gates/UserNamespacesHostNetworkSupport',
  '/gates/Nope',
  '/releases',
  '/releases/1.32?sig=apps,network',
  '/compare/1.30...1.33?sig=apps',
  '/releases/1.35/digest?sig=apps',
  '/releases/1.38?sig=apps',
  '/?gates=PodHostIPs,ImageVolume',
  '/?plan=1.39,overdue&sig=storage',
  '/sigs',
  '/sigs/apps',
  '/notes?gate=AllowServiceLBStatusOnNonLB',
  '/notes/pr-126786',
  '/articles/1-28-sig-storage',
  '/search?q=sidecar',
  '/errata?sig=network',
  '/insights',
  '/keps/1287',
  '/articles',
  '/releases/1.35/digest?sig=apps&lang=ja',
  '/options?component=kubelet',
  '/check',
  '/can-i-use',
  '/about',
];

/** Legacy mode saves a second page for each run, and differs only for frames, which the site has none of. */
async function violations(page, onlyRules?) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (onlyRules ? axe.withRules(onlyRules) : axe).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describeInBrowser('every page', () => {
  const site = siteInBrowser();

  test.each(PAGES)('%s passes axe in light and dark, and fits a phone', async (address) => {
    const page = await site.open(address);
    if (await page.locator('.chart, .stage-chart').count()) await page.locator('.recharts-surface').first().waitFor();
    expect(await violations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await violations(page, ['color-contrast', 'link-in-text-block'])).toEqual([]);

    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize({ width: 375, height: 812 });
    await eventually(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await violations(page)).toEqual([]);
  });

  test('the open menus pass axe too', async () => {
    const page = await site.open('/?q=sidecar');
    await page.getByRole('button', { name: /^SIG/ }).first().click();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+k');
    await page.keyboard.type('job');
    await page.locator('.suggestion').first().waitFor();
    expect(await violations(page)).toEqual([]);
  });
});
