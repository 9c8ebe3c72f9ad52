import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { isStaticSite } from '../support/site';

const heading = (page) => page.getByRole('heading', { level: 1 }).textContent();
const firstHeading = (page) => page.locator('table').first().getByRole('button', { name: 'Gate', exact: true });

describeInBrowser('following and sharing links', () => {
  const site = siteInBrowser();

  test.each(['/releases/1.32', '/compare/1.32...1.33'])(
    'someone repeats ?sig= on %s, and gets both SIGs',
    async (path) => {
      const page = await site.open(`${path}?sig=apps&sig=node`);
      await eventually(() => page.locator('[aria-label="Filter by SIG"] [aria-current]').allTextContents()).toEqual([
        expect.stringMatching(/^Apps/),
        expect.stringMatching(/^Node/),
      ]);
    },
  );

  test.each(['/releases/1.32', '/compare/1.32...1.33'])(
    'someone sorts %s, and the copied link keeps the order',
    async (path) => {
      const page = await site.open(`${path}?sig=node`);
      await firstHeading(page).click();
      expect(await copiedBy(page, 'Copy link')).toBe(`${site.url}${path}?sig=node&sort=name`);
    },
  );

  test('someone sorts the errata and then filters them, and the order stays', async () => {
    const page = await site.open('/errata');
    await firstHeading(page).click();
    await firstHeading(page).click();
    await page.getByLabel('Wrong about').selectOption('stage');
    await page.locator('main').getByRole('button', { name: 'Search' }).click();
    await eventually(() => page.url()).toMatch(/kind=stage.*sort=-name/);
    await eventually(() => page.locator('[aria-sort=descending]').textContent()).toMatch(/^Gate/);
  });

  test.each([
    ['/check/#from=1.32&to=1.33', '/check#from=1.32&to=1.33'],
    ['/releases/1.32/?sig=apps', '/releases/1.32?sig=apps'],
  ])('a trailing slash in %s leads to the page', async (typed, reached) => {
    const page = await site.newPage();
    await page.goto(typed);
    await eventually(() => page.url()).toContain(site.url + reached);
  });

  test('a folder that is no page says so', async () => {
    const page = await site.open('/gates/');
    expect(await heading(page)).toBe('Not found');
  });

  test('a link into a wide comparison opens at its fragment, and Back from a gate returns to that gate', async () => {
    const page = await site.open('/compare/1.28...1.33#flipped');
    await eventually(() => page.locator(':target').getAttribute('id')).toBe('flipped');
    expect((await page.locator('#flipped').boundingBox()).y).toBeLessThan(100);

    const link = page.locator('#new tbody .gate-link').first();
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    await page.waitForURL('**/gates/*');
    await settled(page);
    await page.goBack();
    await eventually(async () => Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2);
  });

  test('every page gives the date of its data, and offers the checks as one file', async () => {
    const footer = (await site.open('/releases')).locator('footer');
    expect(await footer.textContent()).toMatch(/The data was .*\d{4}-\d\d-\d\d/);
    const href = await footer.getByRole('link', { name: /gatewatch\.mjs/ }).getAttribute('href');
    expect(await (await fetch(new URL(href, site.url))).text()).toMatch(/^#!\/usr\/bin\/env node/);
  });

  test.each(['/releases/1.38', '/releases/1.38/digest', '/compare/1.37...1.38'])(
    '%s says once that 1.38 is not confirmed',
    async (path) => {
      const text = await (await site.open(path)).locator('main').innerText();
      expect(text.match(/confirmed as released/g)).toHaveLength(1);
    },
  );

  test('1.37 is not called provisional', async () => {
    expect(await (await site.open('/releases/1.37')).locator('main').innerText()).not.toMatch(/provisional/i);
  });

  test.runIf(isStaticSite).each([
    ['/gates/NonGracefulShutdown', 'NodeOutOfServiceVolumeDetach'],
    ['/releases/1.32.3', 'Kubernetes 1.32.3'],
    ['/compare/1.28...1.33', 'Kubernetes 1.28 to 1.33'],
  ])('the data fails to load for %s, and someone tries again', async (path, title) => {
    const page = await site.newPage();
    await page.route('**/data/catalog.json', (route) => route.abort(), { times: 1 });
    await page.goto(path);
    await eventually(() => heading(page)).toBe('The data did not load');
    await page.getByRole('button', { name: 'Try again' }).click();
    await eventually(() => heading(page)).toBe(title);
  });

  test.runIf(isStaticSite)('someone exports twice while the data loads, is told so, and gets one file', async () => {
    const page = await site.open('/?sig=windows');
    const held = new Promise((resolve) => void page.route('**/data/catalog.json', resolve));
    const saved = [];
    page.on('download', (download) => saved.push(download.suggestedFilename()));
    for (const name of ['Export', 'Exporting…']) {
      await page.getByRole('button', { name, exact: true }).click();
      await page.getByRole('link', { name: 'CSV' }).click({ force: true });
    }
    await (await held).continue();
    await page.getByRole('button', { name: 'Export', exact: true }).click();
    await page.getByRole('link', { name: 'JSON' }).click();
    await eventually(() => saved.map((name) => name.split('.').at(-1))).toEqual(['csv', 'json']);
  });

  test.runIf(isStaticSite)('every address that openapi.json describes is on this host', async () => {
    const { servers, paths } = await (await fetch(`${site.url}/api/v1/openapi.json`)).json();
    expect(Object.keys(paths).length).toBeGreaterThan(5);
    for (const [path, { get }] of Object.entries(paths)) {
      const address = servers[0].url + path.replace(/\{\w+\}/, () => get.parameters[0].schema.enum.at(-1));
      expect((await fetch(address)).status, address).toBe(200);
    }
  });

  test.runIf(isStaticSite)('someone opens a site that is no longer written, and is told that it is stale', async () => {
    const page = await site.newPage();
    await page.clock.setFixedTime('2036-01-01');
    await page.goto('/releases');
    await page.getByText('The data is stale').waitFor();
  });
});
