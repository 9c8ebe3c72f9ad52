import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { findChromium } from './chromium';
import { runningSite } from './site';

const executablePath = findChromium();

/** Skips visibly without a browser; in CI a missing browser fails instead. */
export const describeInBrowser = describe.skipIf(!executablePath && process.env.CI !== 'true');

/**
 * The built site and a browser for one test file. Call it inside `describeInBrowser`.
 * A test fails if one of its pages throws, breaks the CSP or asks anything of another host.
 */
export function siteInBrowser(prepare?: (data: string) => Promise<unknown>) {
  let browser: Browser;
  const running = runningSite(prepare);
  const faults: string[] = [];

  const site = {
    get url() {
      return running.url;
    },
    /** A page in a new context, before it has been anywhere. */
    async newPage(options: BrowserContextOptions = {}): Promise<Page> {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const context = await browser.newContext({
        viewport: { width: 1440, height: 1000 },
        permissions,
        ...options,
      });
      context.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
      );
      const page = await context.newPage();
      // `baseURL` would drop the sub-path of an export.
      const goto = page.goto.bind(page);
      page.goto = (address, how) => goto(address.startsWith('/') ? site.url + address : address, how);
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      return page;
    },
    /** Opens a path or an address in a new context, and waits until it responds. */
    async open(address: string, options?: BrowserContextOptions): Promise<Page> {
      const page = await site.newPage(options);
      await page.goto(address);
      if (options?.javaScriptEnabled !== false) await settled(page);
      return page;
    },
  };

  beforeAll(async () => {
    if (!executablePath) throw new Error('No Chromium found. Install it, or name it in GATEWATCH_CHROMIUM.');
    browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  return site;
}

/** Waits until React has taken the page over, and the timeline has all its lanes. */
export const settled = (page: Page) =>
  page.waitForFunction(
    () =>
      Object.keys(document.querySelector('.site-search')!).some((key) => key.startsWith('__reactProps')) &&
      document.querySelector('next-route-announcer') &&
      !document.querySelector('[aria-busy=true]'),
  );

/** Presses a copy button and returns what it copied. */
export async function copiedBy(page: Page, name: string): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.getByRole('button', { name, exact: true }).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(read).not.toBe('');
  return read();
}

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 20_000 });
