import { expect, test } from 'vitest';
import { describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const main = (page) => eventually(() => page.getByRole('main').innerText());

describeInBrowser('plans', () => {
  const site = siteInBrowser();

  test('someone goes from a gate to its KEP, and sees the plans drawn against what happened', async () => {
    const page = await site.open('/gates/InPlacePodVerticalScaling');
    await page
      .getByRole('complementary')
      .getByRole('link', { name: /^KEP-1287/ })
      .click();
    await main(page).toContain('GA came in 1.35; it was first planned for 1.25.');
    await main(page).toMatch(/InPlacePodVerticalScaling\s+Always on, gate removed in 1\.38/);
    await eventually(() => page.locator('.recharts-line').count()).toBeGreaterThanOrEqual(3);
  });

  test('a KEP whose alpha never came says that it was missed', async () => {
    await main(await site.open('/keps/4438')).toMatch(/Missed its plan for alpha in 1\.37/);
  });

  test('someone narrows the insights to a SIG, and finds the backtest', async () => {
    const page = await site.open('/insights');
    const lead = () => page.locator('.lead').innerText();
    const whole = await lead();
    await page
      .getByRole('link', { name: /^Storage/ })
      .first()
      .click();
    await eventually(lead).not.toBe(whole);
    const narrowed = await lead();
    await page.reload();
    await eventually(lead).toBe(narrowed);
    expect(await page.locator('#plans').innerText()).toMatch(/\d+ plans/);
  });

  test('a SIG’s page has more than ten of its gates, and links to their plans', async () => {
    const page = await site.open('/sigs/node');
    expect(await page.locator('a[href*="/keps/"]').count()).toBeGreaterThan(5);
    expect(await page.locator('.lanes .gate-link').count()).toBeGreaterThan(10);
  });
});
