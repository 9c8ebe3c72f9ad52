import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { sum } from 'es-toolkit';
import { chromium, type Page } from 'playwright-core';
import { findChromium } from '../../support/chromium';

const VISITS = 3;
const BAR_CLICKS = 12;
// Event Timing reports nothing shorter.
const SHORTEST_EVENT_MS = 16;

async function withPage<T>(measure: (page: Page) => Promise<T>): Promise<T> {
  const executablePath = findChromium();
  assert.ok(executablePath, 'The benchmark needs Chromium.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking'],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript('globalThis.__name = (fn) => fn');
    return await measure(page);
  } finally {
    await browser.close();
  }
}

async function openTimeline(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector('.board[aria-busy=false] .recharts-surface');
  await page.waitForTimeout(1000);
}

/** How long each key of some filter changes took to be presented, by Chromium's Event Timing. */
async function filterTimes(page: Page, url: string): Promise<number[]> {
  await openTimeline(page, url);
  const slowest = await page.evaluateHandle((durationThreshold) => {
    const byInteraction = new Map<number, number>();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries() as (PerformanceEntry & {
        interactionId: number;
      })[])
        if (id) byInteraction.set(id, Math.max(duration, byInteraction.get(id) ?? 0));
    }).observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return byInteraction;
  }, SHORTEST_EVENT_MS);

  let count = 0;
  async function press(key: string) {
    await page.keyboard.press(key);
    await page.waitForTimeout(150);
    count++;
  }
  await page.getByRole('searchbox').focus();
  for (const words of ['in place', 'volume', 'sched'])
    for (const key of [...words, ...Array<string>(words.length).fill('Backspace')]) await press(key);
  for (const menu of [/^SIG/, /^Stage/]) {
    await page.getByRole('button', { name: menu }).first().dispatchEvent('click');
    await page.locator(':popover-open input').first().waitFor();
    for (const box of (await page.locator(':popover-open input').all()).slice(1, 8)) {
      await box.focus();
      await press('Space');
      await press('Space');
    }
    await page.locator(':popover-open').evaluate((popover: HTMLElement) => popover.hidePopover());
  }
  const reported = await slowest.evaluate((times) => [...times.values()]);
  return [...reported, ...Array<number>(count - reported.length).fill(SHORTEST_EVENT_MS)];
}

/** From the click on a bar until the frame that shows its step. The pointer rests on the bar first, as a hand does. */
async function barTimes(page: Page, url: string): Promise<number[]> {
  // The click's time is kept where a new document could read it too.
  await page.addInitScript(() => {
    const now = (time = performance.now()) => performance.timeOrigin + time;
    addEventListener('click', (event) => (sessionStorage.clicked = now(event.timeStamp)), { capture: true });
    (function watch() {
      const top = document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top ?? Infinity;
      if (top >= innerHeight) requestAnimationFrame(watch);
      else setTimeout(() => (document.body.dataset.took = String(now() - Number(sessionStorage.clicked))));
    })();
  });
  const times: number[] = [];
  for (let row = 0; row < BAR_CLICKS; row++) {
    await openTimeline(page, url);
    await page.locator('.lanes tbody .lane').nth(row).locator('a').first().hover();
    await page.waitForTimeout(300);
    await page.mouse.down();
    await page.mouse.up();
    times.push(Number(await page.locator('body[data-took]').getAttribute('data-took')));
  }
  return times;
}

/** The builds take turns, each visit in a new browser, so that a busy moment slows both. */
async function inTurns(urls: string[], visits: number, measure: typeof filterTimes): Promise<number[][]> {
  const times = urls.map((): number[] => []);
  for (let visit = 0; visit < visits; visit++)
    for (const [index, url] of urls.entries()) times[index]!.push(...(await withPage((page) => measure(page, url))));
  return times;
}

export const timeFilters = (urls: string[]) => inTurns(urls, VISITS, filterTimes);
export const timeBars = (urls: string[]) => inTurns(urls, 1, barTimes);

/** The scripts that a page's HTML names. Browsers that run the app never load the `nomodule` one. */
export async function scriptKilobytes(url: string): Promise<number> {
  const tags = (await (await fetch(url)).text())
    .match(/<script [^>]*src=[^>]+>/g)!
    .filter((tag) => !/nomodule/i.test(tag));
  const bodies = await Promise.all(
    tags.map(async (tag) => (await fetch(new URL(/src="(.+?)"/.exec(tag)![1]!, url))).arrayBuffer()),
  );
  return sum(bodies.map((body) => gzipSync(body).length)) / 1000;
}
