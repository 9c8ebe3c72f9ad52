import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { startServer, tempFolder } from './cli';
import { findChromium } from './chromium';

const executablePath = findChromium();

/** Skips visibly without a browser; in CI a missing browser fails instead. */
export const describeInBrowser = describe.skipIf(!executablePath && process.env.CI !== 'true');

/**
 * A production server and a browser for one test file. Call it inside `describeInBrowser`.
 * A test fails if one of its pages throws, breaks the CSP or asks anything of another host.
 */
export function siteInBrowser(prepare?: (data: string) => Promise<unknown>) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof startServer>> | undefined;
  const faults: string[] = [];

  const site = {
    url: process.env.GATEWATCH_TEST_URL ?? '',
    /** A page in a new context, before it has been anywhere. */
    async newPage(options: BrowserContextOptions = {}): Promise<Page> {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const context = await browser.newContext({
        viewport: { width: 1440, height: 1000 },
        permissions,
        baseURL: site.url,
        ...options,
      });
      context.on(
        'request',
        (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
      );
      const page = await context.newPage();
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
    if (!site.url) {
      const data = tempFolder();
      await prepare?.(data);
      server = await startServer({ data });
      site.url = server.url;
    }
    browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  return site;
}

/** Waits until React has taken the page over, and the timeline has all its lanes. */
export const settled = (page: Page) =>
  page.waitForFunction(
    () =>
      Object.keys(document.querySelector('.site-search')!).some((key) => key.startsWith('__reactProps')) &&
      document.querySelector('next-route-announcer') &&
      !document.querySelector('[aria-busy=true]') &&
      !(matchMedia('(hover: hover)').matches && document.querySelector('.board:has(.stage-chart):not([aria-busy])')),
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
