import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { sortBy, sum } from 'es-toolkit';
import { chromium, type Page } from 'playwright-core';
import { findChromium } from '../../support/chromium';
import { p95, report } from './figures';

const DEBUG_PORT = 9333;
const LIGHTHOUSE_RUNS = 5;
const PAINT_VISITS = 3;

export async function withPage<T>(measure: (page: Page) => Promise<T>): Promise<T> {
  const executablePath = findChromium();
  assert.ok(executablePath, 'The benchmark needs Chromium.');
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking', `--remote-debugging-port=${DEBUG_PORT}`],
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

/** From the key or click to the end of the frame that shows its result. The export links follow every filter. */
async function timeToPaint(page: Page, act: () => Promise<void>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    let start = 0;
    for (const type of ['keydown', 'click'])
      addEventListener(type, (event) => (start ||= event.timeStamp), { capture: true, once: true });
    const painted = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.querySelector('a[download]')!, { attributes: true });
    });
    return { painted };
  });
  await act();
  const time = await watch.evaluate(({ painted }) => painted);
  await page.waitForTimeout(120);
  return time;
}

async function filterTimes(page: Page, url: string): Promise<number[]> {
  await openTimeline(page, url);
  const times: number[] = [];
  await page.getByRole('searchbox').focus();
  for (const words of ['in place', 'volume', 'sched']) {
    for (const key of [...words, ...Array<string>(words.length).fill('Backspace')])
      times.push(await timeToPaint(page, () => page.keyboard.press(key)));
  }
  for (const menu of [/^SIG/, /^Stage/]) {
    await page.getByRole('button', { name: menu }).first().click();
    const boxes = (await page.locator(':popover-open input').all()).slice(1, 8);
    for (const box of boxes)
      for (let press = 0; press < 2; press++) times.push(await timeToPaint(page, () => box.press('Space')));
    await page.keyboard.press('Escape');
  }
  return times;
}

/** Over several visits, each in a new browser: the p95 of one rests on its four slowest events. */
export async function filterLatency(url: string): Promise<number> {
  const times: number[] = [];
  for (let visit = 0; visit < PAINT_VISITS; visit++) times.push(...(await withPage((page) => filterTimes(page, url))));
  return p95(times);
}

export async function measureScrolling(page: Page, url: string): Promise<void> {
  await openTimeline(page, url);
  const { longTasks, frames } = await page.evaluate(async () => {
    let [longTasks, frames] = [0, 0];
    new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: 'longtask' });
    for (; scrollY + innerHeight < document.documentElement.scrollHeight - 1; frames++) {
      scrollBy(0, 300);
      await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => setTimeout(resolve, 300));
    return { longTasks, frames };
  });
  report({
    name: 'Tasks over 50 ms, scrolling every lane',
    value: longTasks,
    baseline: { name: 'frames', value: frames },
    on: 'value',
    limit: { atMost: 0 },
  });
}

/** The scripts that a page's HTML names. Browsers that run the app never load the `nomodule` one. */
async function scriptKilobytes(url: string): Promise<number> {
  const tags = (await (await fetch(url)).text())
    .match(/<script [^>]*src=[^>]+>/g)!
    .filter((tag) => !/nomodule/i.test(tag));
  const bodies = await Promise.all(
    tags.map(async (tag) => (await fetch(new URL(/src="(.+?)"/.exec(tag)![1]!, url))).arrayBuffer()),
  );
  return sum(bodies.map((body) => gzipSync(body).length)) / 1000;
}

export async function measureScripts(url: string): Promise<void> {
  const baseline = { name: '/about', value: await scriptKilobytes(`${url}/about`) };
  report({
    name: 'Timeline’s gzipped JavaScript',
    value: await scriptKilobytes(url),
    unit: ' kB',
    baseline,
    on: 'value',
    limit: { atMost: 190 },
  });
}
