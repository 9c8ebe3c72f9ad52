import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';

const rowNames = (page) => page.locator('.lanes tbody th').allTextContents();
const search = (page) => new URL(page.url()).search;
const filterBox = (page) => page.getByRole('searchbox', { name: /Filter by name/ });

async function tick(page, menu, ...options) {
  await page.getByRole('button', { name: menu }).first().click();
  for (const option of options) await page.getByRole('checkbox', { name: new RegExp(`^${option} \\d`) }).click();
  await page.keyboard.press('Escape');
}

describeInBrowser('the timeline', () => {
  const site = siteInBrowser();
  const apiNames = async (query) =>
    (await (await fetch(`${site.url}/api/v1/gates${query}`)).json()).gates.map(({ name }) => name);

  test('someone scrolls to the last lane, with the axis in view all the way', async () => {
    const page = await site.open('/');
    await page.keyboard.press('End');
    const last = (await apiNames('')).at(-1);
    await eventually(() => rowNames(page)).toContain(last);
    expect((await page.locator('.axis').boundingBox()).y).toBeCloseTo(0);
  });

  test('the page never moves by itself, which would cut short a scroll that is under way', async () => {
    const page = await site.newPage();
    await page.addInitScript(() => {
      window.moves = [];
      for (const method of ['scroll', 'scrollTo', 'scrollBy']) window[method] = () => window.moves.push(method);
    });
    await page.goto('/');
    await settled(page);
    await page.mouse.wheel(0, 100_000);
    await eventually(() => rowNames(page)).toContain((await apiNames('')).at(-1));
    expect(await page.evaluate(() => window.moves)).toEqual([]);
  });

  test('a scroll that ends just before the page listens for it still brings its lanes', async () => {
    const page = await site.newPage();
    await page.addInitScript(() => {
      const listen = window.addEventListener.bind(window);
      window.addEventListener = (type, ...rest) => {
        if (type !== 'scroll' || !document.querySelector('.board:has(.stage-chart)[aria-busy=false]')) {
          return listen(type, ...rest);
        }
        listen('scrollend', () => listen(type, ...rest), { once: true });
        scrollTo(0, document.body.scrollHeight);
      };
    });
    await page.goto('/');
    await eventually(() => rowNames(page)).toContain((await apiNames('')).at(-1));
  });

  test('someone filters by two SIGs, shares the link, and goes back', async () => {
    const page = await site.open('/');
    await tick(page, /^SIG/, 'Apps');
    await eventually(() => search(page)).toBe('?sig=apps');
    await tick(page, /^SIG/, 'Windows');
    await eventually(() => search(page)).toBe('?sig=apps,windows');
    await tick(page, /^Stage/, 'Beta');
    await eventually(() => rowNames(page)).toEqual(await apiNames('?sig=apps,windows&stage=beta'));

    const link = await copiedBy(page, 'Copy link');
    expect(link).toBe(`${site.url}/?sig=apps,windows&release=1.37&stage=beta`);
    expect(await rowNames(await site.open(link))).toEqual(await rowNames(page));

    await page.goBack();
    await page.goBack();
    await eventually(() => page.getByText(/gates owned by SIG Apps$/).count()).toBe(1);
    expect(new Set(await page.locator('.lanes tbody .sig').allTextContents())).toEqual(new Set(['Apps']));
  });

  test('back and forward, past the skip link too, change the filters without asking the server', async () => {
    const page = await site.open('/?stage=beta');
    const beta = await rowNames(page);
    const asked = [];
    page.on('request', (request) => request.url().includes('/_next/static/') || asked.push(request.url()));
    await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
    await tick(page, /^SIG/, 'Windows');
    await eventually(() => search(page)).toContain('sig=windows');
    await page.goBack();
    await page.goBack();
    await eventually(() => page.url()).toBe(`${site.url}/?stage=beta`);
    await eventually(async () => (await rowNames(page))[0]).toBe(beta[0]);
    await page.goForward();
    await page.goForward();
    await eventually(() => rowNames(page)).toEqual(await apiNames('?sig=windows&stage=beta'));
    expect(asked).toEqual([]);
    expect(await page.title()).toBe('Kubernetes feature gates · Gatewatch');
  });

  test('the rows are drawn before the address follows, and changes within one frame all reach it', async () => {
    const page = await site.open('/');
    await page.getByRole('button', { name: /^Stage/ }).click();
    await page.locator(':popover-open input').first().waitFor();
    const whenDrawn = await page.evaluate(async () => {
      for (const box of [...document.querySelectorAll(':popover-open input')].slice(0, 2)) {
        box.click();
        await Promise.resolve();
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return { search: location.search, exported: document.querySelector('a[download]').search };
    });
    expect(whenDrawn).toEqual({ search: '', exported: '?stage=alpha,beta&format=csv' });
    await eventually(() => search(page)).toBe('?stage=alpha,beta');
  });

  test('a search is one step back, however fast it is typed', async () => {
    const page = await site.open('/?sig=node');
    for (const delay of [0, 80]) {
      await filterBox(page).pressSequentially('resize', { delay });
      await eventually(() => search(page)).toBe('?q=resize&sig=node');
      await page.goBack();
      await eventually(() => filterBox(page).inputValue()).toBe('');
      expect(search(page)).toBe('?sig=node');
    }
  });

  test.each([
    ['/?q=PodHostIPs', 1440],
    ['/?q=PodHostIPs&from=1.8', 1440],
    ['/?q=PodHostIPs', 375],
    ['/gates/PodHostIPs', 1440],
  ])('on %s at %i px, the bars lie on one line, each over its releases', async (path, width) => {
    const page = await site.open(path, { viewport: { width, height: 900 } });
    const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const columnOf = async (release) => (await boxesOf(page.locator('.axis > *', { hasText: release })))[0];
    const links = await boxesOf(page.locator('.lane a[href*="/PodHostIPs#"]'));
    const spans = [
      ['1.28', '1.28'],
      ['1.29', '1.29'],
      ['1.30', '1.31'],
      ['1.32', '1.32'],
    ];
    expect(links).toHaveLength(spans.length);
    for (const [index, [from, to]] of spans.entries()) {
      expect(links[index].left).toBeCloseTo((await columnOf(from)).left, 0);
      expect(links[index].right).toBeCloseTo((await columnOf(to)).right, 0);
      expect(links[index].top).toBe(links[0].top);
    }
  });

  test('someone goes back to the timeline from a gate, and finds their place in it', async () => {
    const page = await site.open('/');
    await page.evaluate(() => scrollTo(0, 6000));
    await eventually(async () =>
      Number(await page.locator('.lanes tbody tr').first().getAttribute('aria-rowindex')),
    ).toBeGreaterThan(100);
    const name = (await rowNames(page))[12];
    await page.getByRole('link', { name, exact: true }).click();
    await page.waitForURL(`**/gates/${name}`);
    await page.goBack();
    await eventually(() => rowNames(page)).toContain(name);
  });

  test('someone types spaced words, reads a bar, opens that step, and comes back to the search', async () => {
    const page = await site.open('/');
    await filterBox(page).pressSequentially('in place vertical');
    await eventually(() => search(page)).toBe('?q=in+place+vertical');
    const bar = page.getByRole('link', { name: /^InPlacePodVerticalScaling: Beta/ });
    await bar.hover();
    await eventually(() => page.getByRole('tooltip').textContent()).toContain('Beta, on by default, 1.33–1.34');
    await page.getByRole('link', { name: /^InPlacePodVerticalScaling: GA/ }).focus();
    await eventually(() => page.getByRole('tooltip').textContent()).toContain('Provisional in 1.37');

    await bar.click();
    await page.waitForURL('**/gates/InPlacePodVerticalScaling#v1.33');
    expect(await page.locator(':target').textContent()).toContain('Promoted to beta');
    await page.goBack();
    await settled(page);
    expect(await filterBox(page).inputValue()).toBe('in place vertical');
    expect(await rowNames(page)).toContain('InPlacePodVerticalScaling');
  });

  test('someone clicks a release in the chart, above its place on the axis', async () => {
    const page = await site.open('/?q=PodHostIPs');
    await page.locator('.recharts-bar-rectangle path').first().waitFor();
    const label = await page.getByRole('button', { name: 'As of 1.29' }).boundingBox();
    const bar = await page.locator('.recharts-bar-rectangle path[fill="var(--beta)"]').boundingBox();
    expect(Math.abs(bar.x + bar.width / 2 - label.x - label.width / 2)).toBeLessThan(2);
    await page.mouse.click(label.x + label.width / 2, label.y - 30);
    await eventually(() => search(page)).toContain('release=1.29');
    expect(await page.locator('.lanes tbody .change').first().textContent()).toBe('Beta · on');
  });

  test('someone sorts by a heading, both ways, and exports what they see', async () => {
    const page = await site.open('/?sig=windows');
    await page.getByRole('button', { name: 'Gate', exact: true }).click();
    await page.getByRole('button', { name: 'Gate', exact: true }).click();
    await eventually(() => rowNames(page)).toEqual((await apiNames('?sig=windows&sort=name')).reverse());
    await page.getByRole('button', { name: 'Export' }).click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'CSV' }).click(),
    ]);
    expect(parse(readFileSync(await download.path()), { columns: true, bom: true }).map(({ gate }) => gate)).toEqual(
      await rowNames(page),
    );
  });

  test('the gates of the articles are one click away', async () => {
    const page = await site.open('/', { viewport: { width: 1440, height: 1400 } });
    await page.getByRole('link', { name: 'Gates in the articles' }).click();
    await page.waitForURL('**/?source=articles');
    await eventually(() => rowNames(page)).toHaveLength(32);
    expect(await rowNames(page)).not.toContain('GracefulNodeShutdown');
  });

  test('a wrong filter gets a notice, and an empty result a way out', async () => {
    const page = await site.open('/?sig=aps&q=zzzz');
    expect(await page.locator('.notice').textContent()).toContain('“aps” is not a known value of “sig”');
    await page.getByRole('button', { name: 'Show every gate' }).click();
    await eventually(() => search(page)).toBe('');
    expect((await rowNames(page)).length).toBeGreaterThan(20);
  });

  test('someone filters and reaches a far row by keyboard alone', async () => {
    const page = await site.open('/', { viewport: { width: 1440, height: 500 } });
    await filterBox(page).focus();
    for (const key of ['Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Space', 'Escape']) await page.keyboard.press(key);
    await eventually(() => search(page)).toBe('?sig=api-machinery');
    await page.locator('.lanes tbody a').first().focus();
    for (let presses = 0; presses < 120; presses++) await page.keyboard.press('Tab', { delay: 20 });
    expect(await page.evaluate(() => Number(document.activeElement.closest('tr').ariaRowIndex))).toBeGreaterThan(25);
  });

  test('someone holds Tab through a narrow window’s rows, and Shift+Tab back', async () => {
    const page = await site.open('/', { viewport: { width: 375, height: 700 } });
    const focusedRow = () => page.evaluate(() => Number(document.activeElement.closest('tr')?.ariaRowIndex));
    await page.locator('.lanes tbody a').first().focus();
    // The bars are too narrow to be links here, so each row is one stop.
    for (const [key, row] of [
      ['Tab', 42],
      ['Shift+Tab', 2],
    ]) {
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press(key);
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      }
      expect(await focusedRow()).toBe(row);
    }
  });

  test('on a phone the first touch brings the rest of the lanes, and a tap on the chart picks a release', async () => {
    const page = await site.open('/', { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true });
    await page.locator('.stage-chart').tap({ position: { x: 5, y: 40 } });
    await eventually(() => search(page)).toBe('?release=1.20');
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const last = (await apiNames('?release=1.20')).at(-1);
    await eventually(() => rowNames(page)).toContain(last);
  });

  test('on a phone a tap on a lane opens its gate', async () => {
    const page = await site.open('/?q=PodHostIPs', { viewport: { width: 375, height: 812 }, hasTouch: true });
    const { x, y } = await page.locator('.bar').first().boundingBox();
    await page.touchscreen.tap(x + 5, y + 5);
    await eventually(() => page.url()).toBe(`${site.url}/gates/PodHostIPs`);
  });
});
