import AxeBuilder from '@axe-core/playwright';
import { expect, it } from 'vitest';
import { EXAMPLES } from '@/components/check/examples';
import { copiedBy, describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const SECRET = 'hunter2-do-not-send';
const CONFIG = `kind: KubeletConfiguration\ntoken: ${SECRET}\nfeatureGates:\n  EphemeralContainers: true\n  MemoryQoS: true\n`;

const editor = (page) => page.getByRole('textbox', { name: 'Config' });
const summary = (page) =>
  eventually(() => page.getByRole('region', { name: 'Result' }).getByRole('status').innerText());
const findings = (page) => page.getByRole('list', { name: 'Findings' }).getByRole('listitem');

describeInBrowser('the upgrade check', () => {
  const site = siteInBrowser();

  it('shows findings as one types and picks releases, and no request carries the config', async () => {
    const page = await site.newPage();
    const requests = [];
    page.context().on('request', (request) => requests.push(request));
    await page.goto('/check');
    await page.locator('[aria-busy=false]').waitFor();
    expect(page.workers()).not.toEqual([]);

    await editor(page).fill(CONFIG);
    await page.getByLabel('To release').selectOption('1.32');
    await summary(page).toContain('would not start on 1.32');
    expect(await findings(page).first().innerText()).toMatch(/removed in 1\.27[^]*Line 4/);
    await page.getByLabel('To release').selectOption('1.24');
    await page.getByLabel('From release').selectOption('1.23');
    await summary(page).toContain('Nothing found that stops 1.24');
    await page.getByRole('heading', { name: 'Defaults that change from 1.23 to 1.24' }).waitFor();
    expect(await copiedBy(page, 'Copy as Markdown')).toContain('| info | ok | [MemoryQoS=true]');

    // The worker's own request is among them, so they are all in sight.
    expect(requests.map((request) => new URL(request.url()).pathname)).toContain('/data/rules');
    expect(requests.filter((request) => request.method() !== 'GET')).toEqual([]);
    const sent = requests.map((request) => [request.url(), request.headers()]);
    expect(JSON.stringify(sent)).not.toMatch(new RegExp(`${SECRET}|EphemeralContainers`));
  });

  it('goes on checking offline', async () => {
    const page = await site.open('/check');
    await page.context().setOffline(true);
    await editor(page).fill(CONFIG);
    await summary(page).toContain('1 error');
  });

  it('shares the gates, and nothing else, in a link', async () => {
    const page = await site.open('/check#to=1.32');
    await editor(page).fill(CONFIG);
    await summary(page).toContain('1.32: 1 error');
    const link = await copiedBy(page, 'Copy share link');
    expect(link).toBe(`${site.url}/check#to=1.32&gates=EphemeralContainers=true,MemoryQoS=true`);
    await summary(await site.open(link)).toContain('1.32: 1 error in 2 settings');
  });

  it('takes dropped and picked files, and goes to a line by keyboard', async () => {
    const page = await site.open('/check');
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'kubelet.yaml'));
      return transfer;
    }, CONFIG);
    await editor(page).dispatchEvent('drop', { dataTransfer });
    await summary(page).toContain('1 error');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'args', mimeType: 'text/plain', buffer: Buffer.from('Misspelt=true') });
    await summary(page).toContain('2 errors');

    await page.getByRole('button', { name: 'kubelet.yaml:4' }).press('Enter');
    const selected = () =>
      page.locator(':focus').evaluate((area) => area.value?.slice(area.selectionStart, area.selectionEnd));
    await eventually(selected).toBe('  EphemeralContainers: true');
    await page.getByRole('button', { name: 'Remove this file' }).press('Enter');
    await summary(page).toContain('1 error in 1 setting');
  });

  it('names the cause when it refuses, and says when it finds nothing', async () => {
    const page = await site.open('/check');
    await editor(page).fill('kind: Service');
    await summary(page).toContain('no feature gates found');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from([137, 0]) });
    await summary(page).toContain('logo.png is not UTF-8 text');
    await summary(await site.open('/check#to=1.99')).toContain('lacks Kubernetes 1.99');
  });

  it.each(['light', 'dark'])('shows every example on a phone, and passes axe in %s', async (colorScheme) => {
    const page = await site.open('/check', { colorScheme, viewport: { width: 375, height: 800 } });
    for (const { label, to } of EXAMPLES) {
      await page.getByRole('button', { name: label, exact: true }).press('Enter');
      await summary(page).toContain(`would not start on ${to}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
