import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/**
 * Starts Chromium for a test file, and returns a function that opens a page from disk. Every test that uses it fails
 * if its page asks for anything but itself, opens a dialog, breaks its security policy or logs an error.
 */
export function pageOpener(): (file: string, hash?: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
      chromiumSandbox: process.getuid?.() !== 0,
    });
  });
  afterAll(() => browser.close());

  return async (file, hash = '', options = {}) => {
    const url = pathToFileURL(file).href;
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 }, offline: true, ...options });
    const incidents: string[] = [];
    page.on('request', (request) => request.url() === url || incidents.push(`request: ${request.url()}`));
    page.on('dialog', (dialog) => incidents.push(`dialog: ${dialog.message()}`));
    page.on('pageerror', (error) => incidents.push(`error: ${error.message}`));
    page.on('console', (message) => incidents.push(`console: ${message.text()}`));
    onTestFinished(async () => {
      await page.close();
      expect(incidents).toEqual([]);
    });
    await page.goto(url + hash);
    await page.getByRole('main').waitFor();
    return page;
  };
}

/** Waits until the elements that a selector finds have these texts, with runs of white space as one space. */
export function expectTexts(page: Page, selector: string, expected: string[]): Promise<void> {
  const texts = async () =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  return expect.poll(texts, { timeout: 15_000 }).toEqual(expected);
}
