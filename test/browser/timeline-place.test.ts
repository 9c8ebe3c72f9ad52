import { expect, test } from 'vitest';
import { describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { count, filterBox, PHONE, rowNames, search, tick } from '../support/timeline-page';

const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('href'));
const picked = (page) => page.locator('.picked-bar strong').textContent();

/** A gate's link in the middle of the window, far down the list. */
async function farLink(page) {
  await page.mouse.move(200, 400);
  await page.mouse.wheel(0, 2500);
  await eventually(() => page.evaluate(() => Math.round(scrollY))).toBe(2500);
  await eventually(async () =>
    Number(await page.locator('.lanes tbody tr').first().getAttribute('aria-rowindex')),
  ).toBeGreaterThan(15);
  const link = page.getByRole('link', { name: (await rowNames(page))[8], exact: true });
  return { link, href: await link.getAttribute('href'), top: (await link.boundingBox()).y };
}

async function expectBackAt(page, { link, href, top }) {
  await eventually(() => focused(page)).toBe(href);
  await eventually(async () => (await link.boundingBox()).y).toBeCloseTo(top, 0);
}

describeInBrowser('keeping one’s place on the timeline', () => {
  const site = siteInBrowser();

  test('someone sets two filters, reloads, and goes back twice and forward again', async () => {
    const page = await site.open('/');
    const counts = [await count(page)];
    for (const [menu, option] of [
      [/^SIG/, 'Apps'],
      [/^Stage/, 'Beta'],
    ]) {
      await tick(page, menu, option);
      await eventually(() => count(page)).not.toBe(counts.at(-1));
      counts.push(await count(page));
    }
    await page.reload();
    await settled(page);
    for (const [move, at] of [
      ['goBack', 1],
      ['goBack', 0],
      ['goForward', 1],
      ['goForward', 2],
    ] as const) {
      await page[move]();
      await eventually(() => count(page)).toBe(counts[at]);
      await page.waitForLoadState('networkidle');
    }
  });

  test('on a phone with the filters unfolded, someone opens a gate and comes back to its row', async () => {
    const page = await site.open('/', PHONE);
    await page.getByRole('button', { name: 'Filters' }).tap();
    await tick(page, /^SIG/, 'Node');
    await settled(page);
    const place = await farLink(page);
    await place.link.tap();
    await page.waitForURL('**/gates/*');
    await page.goBack();
    await expectBackAt(page, place);
    expect(await page.getByRole('button', { name: 'Filters' }).getAttribute('aria-expanded')).toBe('true');
  });

  test('someone opens a gate by keyboard, comes back, and tabs on from it', async () => {
    const page = await site.open('/');
    const place = await farLink(page);
    await place.link.press('Enter');
    await page.waitForURL('**/gates/*');
    await page.goBack();
    await expectBackAt(page, place);
    await page.keyboard.press('Tab');
    expect(await focused(page)).toContain(`${place.href}#v`);
  });

  test.each([
    ['the gate’s page', true],
    ['the timeline', false],
  ])('someone filters, opens a gate, reloads %s, and is back at its row', async (_, onGate) => {
    const page = await site.open('/');
    await tick(page, /^SIG/, 'Node');
    await settled(page);
    const place = await farLink(page);
    await place.link.click();
    await page.waitForURL('**/gates/*');
    if (onGate) await page.reload().then(() => settled(page));
    await page.goBack();
    if (!onGate) await expectBackAt(page, place).then(() => page.reload());
    await expectBackAt(page, place);
  });

  test('a link to the timeline opens at its top, wherever it was left', async () => {
    const page = await site.open('/');
    await (await farLink(page)).link.click();
    await page.waitForURL('**/gates/*');
    await page.getByRole('link', { name: 'Gatewatch', exact: true }).click();
    await page.locator('.timeline').waitFor();
    await settled(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('someone’s picks last through filters, a gate’s page and a reload', async () => {
    const page = await site.open('/?sig=apps');
    await page.getByLabel('Pick JobManagedBy').check();
    await page.getByRole('button', { name: 'Reset' }).click();
    await filterBox(page).fill('PodHostIPs');
    await page.getByLabel('Pick PodHostIPs').check();
    await page.getByRole('link', { name: 'PodHostIPs', exact: true }).click();
    await page.waitForURL('**/gates/*');
    await page.goBack();
    await page.reload();
    await page.getByRole('button', { name: 'Show only these' }).click();
    await eventually(() => search(page)).toBe('?gates=JobManagedBy,PodHostIPs');
  });

  test('someone opens a shared set, takes one gate out and adds another', async () => {
    const page = await site.open('/?gates=imagevolume,NodeSwap');
    await eventually(() => picked(page)).toBe('2 gates picked');
    await page.getByLabel('Pick NodeSwap').uncheck();
    await page.getByRole('button', { name: 'Add more' }).click();
    await page.keyboard.type('PodHostIPs');
    await page.getByLabel('Pick PodHostIPs').check();
    await page.getByRole('button', { name: 'Show only these' }).click();
    await eventually(() => search(page)).toBe('?gates=ImageVolume,PodHostIPs');

    await page.goto('/?gates=MemoryQoS');
    await eventually(() => picked(page)).toBe('3 gates picked');
  });
});
