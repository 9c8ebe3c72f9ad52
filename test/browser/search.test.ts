import { expect, test } from 'vitest';
import { describeInBrowser, eventually, siteInBrowser } from '../support/browser';

async function ask(page, text, first) {
  await page.locator('.site-search input').fill(text);
  await eventually(() => page.getByRole('option').filter({ hasText: first }).count()).toBeGreaterThan(0);
  await page.getByRole('option').filter({ hasText: first }).first().click();
}

describeInBrowser('search', () => {
  const site = siteInBrowser();

  test('someone asks about a release and a platform, and the gate opens on them', async () => {
    const page = await site.newPage();
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto('/', { waitUntil: 'networkidle' });
    expect(asked.filter((url) => /data\/search/.test(url))).toEqual([]);
    await ask(
      page,
      'can I change the CPU of a running pod without a restart on EKS 1.32?',
      /^GateInPlacePodVerticalScalingResize/,
    );
    await eventually(() => page.getByRole('main').innerText()).toMatch(/On EKS 1\.32[^]*Wait for EKS 1\.33/);
  });

  test('someone pastes a refused flag, and lands on its row with what to do', async () => {
    const page = await site.open('/about');
    await ask(page, 'unknown flag: --pod-infra-container-image', '--pod-infra-container-image');
    await page.waitForURL(/options#/);
    const row = page.getByRole('row').filter({ hasText: '--pod-infra-container-image' });
    expect(await row.innerText()).toMatch(/1\.35[^]*Delete it/);
    await eventually(async () => (await row.boundingBox()).y).toBeLessThan(1000);
  });

  test('the timeline’s filter takes a wish, and a Japanese word', async () => {
    const page = await site.open('/');
    const first = () => eventually(() => page.locator('.lanes .gate-link').first().innerText());
    await page.getByRole('searchbox').fill('mount an OCI image as a volume');
    await first().toBe('ImageVolume');
    await page.getByRole('searchbox').fill('スワップ');
    await first().toBe('NodeSwap');
  });

  test('someone narrows the options to a component and a release, which its page lists too', async () => {
    const page = await site.open('/options');
    await page.getByLabel('Component').selectOption('kubelet');
    await page.getByLabel('Release', { exact: true }).selectOption('1.35');
    await page.getByRole('button', { name: 'Search' }).click();
    const text = () => eventually(() => page.getByRole('main').innerText());
    await text().not.toContain('--cloud-config');
    await text().toContain('--pod-infra-container-image');
    for (const address of ['/releases/1.35', '/compare/1.34...1.35']) {
      await page.goto(address);
      await eventually(() => page.locator('a[href*="pod-infra-container-image"]').count()).toBeGreaterThan(0);
    }
  });
});
