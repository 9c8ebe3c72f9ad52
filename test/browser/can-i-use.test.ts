import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EXAMPLES } from '@/components/can-i-use/examples';
import { copiedBy, describeInBrowser, eventually, siteInBrowser } from '../support/browser';

const SECRET = 'hunter2-do-not-send';
const POD = `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${SECRET}\nspec:\n  hostUsers: false\n`;
const METRICS = new URL('../check/fixtures/metrics/kube-apiserver-1.32.3-custom.txt', import.meta.url);

const editor = (page) => page.getByRole('textbox', { name: 'Manifests' });
const summary = (page) =>
  eventually(() => page.getByRole('region', { name: 'Result' }).getByRole('status').innerText());
const bars = (page) =>
  page
    .getByRole('cell')
    .evaluateAll((cells) => cells.map((cell) => [cell.colSpan, cell.firstChild.className, cell.textContent]));

describeInBrowser('can I use', () => {
  const site = siteInBrowser();

  it('answers first, draws each release, and no request carries the manifest', async () => {
    const page = await site.newPage();
    const requests = [];
    page.context().on('request', (request) => requests.push(request));
    await page.goto('/can-i-use');
    await page.locator('[aria-busy=false]').waitFor();
    await editor(page).fill(POD);
    await page.getByLabel('Oldest release').selectOption('1.29');
    await page.getByLabel('Newest release').selectOption('1.35');
    await summary(page).toMatch(
      /^Works by default from 1\.33\. On 1\.29 to 1\.32, hostUsers is silently dropped\. On each node/,
    );
    await eventually(() => bars(page)).toEqual([
      [1, 'mark alpha', 'droppedAlpha'],
      [3, 'mark beta', 'droppedBeta'],
      [3, 'mark beta on', 'worksBeta'],
    ]);
    await page
      .getByText(/--feature-gates=UserNamespacesSupport=true/)
      .first()
      .waitFor();
    expect(await copiedBy(page, 'Copy as Markdown')).toContain(`(${site.url}/gates/UserNamespacesSupport)`);

    expect(requests.map((request) => request.url())).toContain(`${site.url}/data/fields.json`);
    expect(requests.filter((request) => request.method() !== 'GET')).toEqual([]);
    expect(JSON.stringify(requests.map((request) => [request.url(), request.headers()]))).not.toContain(SECRET);

    await page.getByRole('link', { name: 'UserNamespacesSupport' }).click();
    await page.waitForURL(/gates/);
    await page.goBack();
    await eventually(() => editor(page).inputValue()).toBe(POD);
  });

  it('does not draw a field as working where it is only stored', async () => {
    const page = await site.open('/can-i-use#on=1.31...1.32');
    await editor(page).fill(
      'apiVersion: batch/v1\nkind: CronJob\nspec: { jobTemplate: { spec: { managedBy: a.io/b } } }',
    );
    await eventually(() => bars(page)).toEqual([
      [1, 'mark alpha', 'no effectAlpha'],
      [1, 'mark beta on', 'worksBeta'],
    ]);
  });

  it('never counts a custom resource or a broken document as working', async () => {
    const page = await site.open('/can-i-use');
    await editor(page).fill('apiVersion: example.org/v1\nkind: Backup\n---\napiVersion: v1\nkind: Pod\nspec: [');
    await summary(page).toMatch(/^Nothing was judged\. 2 documents were not judged/);
    await summary(await site.open('/can-i-use#on=1.99')).toContain('lacks Kubernetes 1.99');
  });

  it("judges by a cluster's gates once its metrics are added", async () => {
    const page = await site.open('/can-i-use');
    await editor(page).fill(EXAMPLES[1].text);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'metrics', mimeType: 'text/plain', buffer: readFileSync(METRICS) });
    await summary(page).toMatch(/^Does not work on 1\.32\.3 with this cluster's gates\..*restartPolicy/);
    expect((await bars(page)).map(([, , text]) => text)).toEqual(['droppedBeta', 'worksAlpha']);
  });

  it('reads metrics that are pasted with the manifests, and keeps that cluster in view beside a range', async () => {
    const page = await site.open('/can-i-use');
    await editor(page).fill(`${EXAMPLES[1].text}\n${readFileSync(METRICS, 'utf8')}`);
    await summary(page).toContain("Does not work on 1.32.3 with this cluster's gates");
    await page.getByLabel('Oldest release').selectOption('1.33');
    await page.getByLabel('Newest release').selectOption('1.35');
    const result = () => page.getByRole('region', { name: 'Result' }).innerText();
    await eventually(result).toMatch(/1\.33[^]*1\.35/);
    expect(await result()).toContain("Does not work on 1.32.3 with this cluster's gates");
  });

  it('advises a platform’s customer to wait and names no flag, and a gate’s page follows the platform', async () => {
    const page = await site.open('/can-i-use');
    await editor(page).fill(POD);
    await page.getByLabel('Oldest release').selectOption('1.32');
    await page.getByLabel('The platform that you run').selectOption('eks');
    const text = () => page.getByRole('main').innerText();
    await eventually(text).toContain('EKS 1.33');
    expect(await text()).not.toContain('--feature-gates');
    await page.goto('/gates/UserNamespacesSupport');
    await page.getByLabel('The version that you run').selectOption('1.32');
    await eventually(text).toContain('On EKS 1.32 it does not work by default');
  });

  it.each(['light', 'dark'])('shows every example on a phone, and passes axe in %s', async (colorScheme) => {
    const page = await site.open('/can-i-use', { colorScheme, viewport: { width: 375, height: 800 } });
    for (const { label, options } of EXAMPLES) {
      await page.getByRole('button', { name: label, exact: true }).press('Enter');
      await page.getByRole('columnheader', { name: options.on.slice(0, 4) }).waitFor();
      await summary(page).toMatch(/^Works by default from/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
