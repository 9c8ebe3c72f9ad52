import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { queryOf } from '@/lib/search/query';
import { readFilters } from '@/lib/timeline/filters';
import { selectLanes } from '@/lib/timeline/select';
import { copiedBy, describeInBrowser, eventually, settled, siteInBrowser } from '../support/browser';
import { exported, filterBox, PHONE, rowNames, search, tick } from '../support/timeline-page';

describeInBrowser('the timeline', () => {
  const site = siteInBrowser();
  /** The rows that the API gives for a query. An export has no API for queries, so this asks its function. */
  async function apiNames(query) {
    const timeline = await (await fetch(`${site.url}/data/timeline.json`)).json();
    const { filters } = readFilters(queryOf(new URLSearchParams(query)), timeline);
    return selectLanes(timeline, filters, null).lanes.map(({ name }) => name);
  }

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

  test('someone filters by two SIGs, shares the link, and goes back', async () => {
    const page = await site.open('/');
    await tick(page, /^SIG/, 'Apps');
    await eventually(() => search(page)).toBe('?sig=apps');
    await tick(page, /^SIG/, 'Windows');
    await eventually(() => search(page)).toBe('?sig=apps,windows');
    await tick(page, /^Stage/, 'Beta');
    await eventually(() => rowNames(page)).toEqual(await apiNames('?sig=apps,windows&stage=beta'));

    const link = await copiedBy(page, 'Copy link');
    expect(link).toBe(`${site.url}/?sig=apps,windows&release=1.38&stage=beta`);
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
    // The browser has these in its cache for good.
    page.on('request', (request) => /_next\/static\/|icon\.svg/.test(request.url()) || asked.push(request.url()));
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
    expect((await fetch(`${site.url}/icon.svg`)).headers.get('cache-control')).toMatch(/max-age=[1-9]/);
    expect(await page.title()).toBe('Kubernetes feature gates · Gatewatch');
  });

  test('someone types a word, chooses a SIG, edits the word, and goes back to the first word with the SIG', async () => {
    const page = await site.open('/');
    await filterBox(page).pressSequentially('job');
    await tick(page, /^SIG/, 'Apps');
    await filterBox(page).press('End');
    await filterBox(page).pressSequentially(' pod');
    await eventually(() => search(page)).toBe('?q=job+pod&sig=apps');
    await page.goBack();
    await eventually(() => filterBox(page).inputValue()).toBe('job');
    expect(search(page)).toBe('?q=job&sig=apps');
  });

  test('a filter that is changed before the lanes have loaded shows that they are loading', async () => {
    const page = await site.newPage();
    const held = new Promise((resolve) => void page.route('**/data/timeline.json', resolve));
    await page.goto('/');
    const lanes = await held;
    await filterBox(page).fill('PodHostIPs');
    await eventually(() => page.locator('.selection strong').textContent()).toBe('Loading the gates…');
    await lanes.continue();
    await eventually(() => page.locator('.selection strong').textContent()).toBe('1 gate');
  });

  test('Escape in a menu and Reset each leave the focus on a control', async () => {
    const page = await site.open('/');
    await tick(page, /^Stage/, 'Beta');
    await eventually(() => page.locator(':focus').textContent()).toBe('Stage: Beta');
    await page.getByRole('button', { name: 'Reset' }).press('Enter');
    await eventually(() => page.locator(':focus').getAttribute('type')).toBe('search');
  });

  test('someone picks rows, follows them, and copies them as a table', async () => {
    const page = await site.open('/?sig=apps');
    for (const name of ['JobManagedBy', 'JobSuccessPolicy']) await page.getByLabel(`Pick ${name}`).check();
    await page.getByRole('button', { name: 'Show only these' }).click();
    await eventually(() => search(page)).toBe('?gates=JobManagedBy,JobSuccessPolicy');
    await eventually(async () => (await rowNames(page)).sort()).toEqual(['JobManagedBy', 'JobSuccessPolicy']);
    expect(await copiedBy(page, 'Copy as a table')).toMatch(
      /^\| Gate \| 1\.30 .*\| \[JobManagedBy\]\(http[^|]*\| Alpha · off \|/s,
    );
  });

  test.each([1280, 375])('at %i px the longest name can be read whole', async (width) => {
    const longest = (await apiNames('')).sort((a, b) => b.length - a.length)[0];
    const page = await site.open(`/?gates=${longest}`, { viewport: { width, height: 800 } });
    await eventually(() => rowNames(page)).toEqual([longest]);
    const [name, row, status] = await Promise.all(
      ['.gate-link', 'tr', '.change'].map((part) => page.locator(`.lanes tbody ${part}`).boundingBox()),
    );
    // On a phone the status stands under the name.
    expect(name.x + name.width).toBeLessThanOrEqual(status.y >= name.y + name.height - 2 ? width : status.x);
    expect(name.y + name.height).toBeLessThanOrEqual(row.y + row.height);
    expect(await page.locator('.lanes tbody .gate-link').evaluate((link) => link.scrollWidth - link.clientWidth)).toBe(
      0,
    );
  });

  test('a tall touch screen is full of rows before it is touched', async () => {
    const page = await site.open('/', { viewport: { width: 1024, height: 1366 }, hasTouch: true, isMobile: true });
    await eventually(async () => (await page.locator('.lanes tbody tr').last().boundingBox()).y).toBeGreaterThan(1330);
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
    await settled(page);
    const bar = page.getByRole('link', { name: /^InPlacePodVerticalScaling: Beta/ });
    await bar.hover();
    await eventually(() => page.getByRole('tooltip').textContent()).toContain('Beta, on by default, 1.33–1.34');
    await page.getByRole('link', { name: /^InPlacePodVerticalScaling: GA/ }).focus();
    await eventually(() => page.getByRole('tooltip').textContent()).toContain('Verified');

    await bar.click();
    await page.waitForURL('**/gates/InPlacePodVerticalScaling#v1.33');
    expect(await page.locator(':target').textContent()).toContain('Promoted to beta');
    await page.goBack();
    await settled(page);
    expect(await filterBox(page).inputValue()).toBe('in place vertical');
    expect(await rowNames(page)).toContain('InPlacePodVerticalScaling');
  });

  test('only the bar that the pointer rests on is fetched ahead, and its click needs no more', async () => {
    const page = await site.newPage();
    const asked = new Set();
    const gatePages = ({ pathname }) => pathname.includes('/gates/');
    await page.route(gatePages, (route) => {
      asked.add(/gates\/(\w+)/.exec(route.request().url())[1]);
      return route.continue();
    });
    await page.goto(`${site.url}/?q=pod`);
    await settled(page);
    const name = (await rowNames(page))[0];
    const bar = page.locator('.lanes tbody .lane a').first();
    // On a static site, a HEAD comes first.
    const whole = page.waitForResponse(
      async (response) => response.request().method() === 'GET' && (await response.text()).includes('history-entry'),
    );
    await bar.hover();
    await whole;
    expect([...asked]).toEqual([name]);

    await page.route(gatePages, (route) => route.abort());
    await bar.click();
    await page.locator('.history-entry:target').waitFor();
    expect(await page.locator('h1').textContent()).toBe(name);
  });

  test('someone clicks a release in the chart, above its place on the axis', async () => {
    const page = await site.open('/?gates=PodHostIPs');
    const label = await page.getByRole('button', { name: 'As of 1.29' }).boundingBox();
    // The chart draws its bars anew once it knows its size.
    await eventually(async () => {
      const bar = await page.locator('.recharts-bar-rectangle path[fill="var(--beta)"]').boundingBox();
      return bar ? Math.abs(bar.x + bar.width / 2 - label.x - label.width / 2) : Infinity;
    }).toBeLessThan(2);
    await page.mouse.click(label.x + label.width / 2, label.y - 30);
    await eventually(() => search(page)).toContain('release=1.29');
    await eventually(() => page.locator('.lanes tbody .change').first().textContent()).toBe('Beta · on');
  });

  test('someone sorts by a heading, both ways, and exports what they see', async () => {
    const page = await site.open('/?sig=windows');
    await page.getByRole('button', { name: 'Gate', exact: true }).click();
    await page.getByRole('button', { name: 'Gate', exact: true }).click();
    await eventually(() => rowNames(page)).toEqual((await apiNames('?sig=windows&sort=name')).reverse());
    const download = await exported(page, 'CSV');
    expect(parse(readFileSync(await download.path()), { columns: true, bom: true }).map(({ gate }) => gate)).toEqual(
      await rowNames(page),
    );
  });

  test('the gates of the articles are one click away', async () => {
    const page = await site.open('/', { viewport: { width: 1440, height: 1700 } });
    await page.getByRole('link', { name: 'their gates' }).click();
    await page.waitForURL(/\?source=articles$/);
    await eventually(() => rowNames(page)).toEqual(await apiNames('?source=articles'));
    expect(await rowNames(page)).not.toContain('GracefulNodeShutdown');
  });

  test('a wrong filter gets a notice, and an empty result a way out', async () => {
    const page = await site.open('/?sig=aps&q=zzzz');
    expect(await page.locator('.notice').textContent()).toContain('“aps” is not a known value of “sig”');
    await page.getByRole('button', { name: 'Show every gate' }).click();
    await eventually(() => search(page)).toBe('');
    await eventually(async () => (await rowNames(page)).length).toBeGreaterThan(12);
  });

  test('someone filters and reaches a far row by keyboard alone', async () => {
    const page = await site.open('/', { viewport: { width: 1440, height: 500 } });
    await filterBox(page).focus();
    for (const key of ['Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Space', 'Escape']) await page.keyboard.press(key);
    await eventually(() => search(page)).toBe('?sig=api-machinery');
    await settled(page);
    await page.locator('.lanes tbody a').first().focus();
    for (let presses = 0; presses < 150; presses++) await page.keyboard.press('Tab', { delay: 20 });
    expect(await page.evaluate(() => Number(document.activeElement.closest('tr').ariaRowIndex))).toBeGreaterThan(25);
  });

  test('on a phone the rows have most of the first screen, and the folded menus stay on it', async () => {
    const page = await site.open('/', PHONE);
    expect((await page.locator('.lanes tbody').boundingBox()).y).toBeLessThan(812 / 3);
    await page.getByRole('button', { name: 'Filters' }).tap();
    for (const name of ['Menu', 'Outcome', 'Export']) {
      await page.getByRole('button', { name }).tap();
      const { x, width } = await page.locator(':popover-open').boundingBox();
      expect([x >= 0, x + width <= 375]).toEqual([true, true]);
      await page.keyboard.press('Escape');
    }
    await page.locator('.stage-chart').tap({ position: { x: 5, y: 40 } });
    await eventually(() => search(page)).toBe('?release=1.30');
  });

  test('on a phone a tap on a bar opens its step', async () => {
    const page = await site.open('/?q=PodHostIPs', PHONE);
    await page.getByRole('link', { name: /^PodHostIPs: Beta/ }).tap();
    await eventually(() => page.locator(':target').textContent()).toContain('Promoted to beta');
  });
});
