import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions, FrameLocator, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { buildAndServe, launchChromium, serveFolder, type Served, type ServedSite } from '../support/browser.ts';
import { axeFindings, scrollsSideways } from '../support/pages.ts';

/** One site and one browser for a file of tests, and a fresh phone for each. Any error on a page fails its test. */
export function siteOf(rulebook: Record<string, string>) {
  vi.setConfig({ testTimeout: 90_000, hookTimeout: 180_000 });
  let browser: Browser, wiki: Served, errors: string[];
  const at = {} as { site: ServedSite; context: BrowserContext; requests: string[] };

  beforeAll(async () => {
    [at.site, browser] = await Promise.all([buildAndServe(rulebook), launchChromium()]);
    // Another port is another origin.
    wiki = await serveFolder(at.site.rules);
  });
  afterEach(async () => {
    await at.context.close();
    expect(errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), wiki.close(), at.site.close()]));

  const go = (page: Page, address: string) => page.goto(new URL(address, at.site.url).href);

  /** Another tab of the same phone. */
  async function tab(address: string) {
    const page = await at.context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('dialog', (dialog) => errors.push(dialog.message()));
    page.on('request', (request) => at.requests.push(request.url()));
    await go(page, address);
    return page;
  }

  async function visit(address: string, options: BrowserContextOptions = {}) {
    at.context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      serviceWorkers: 'block',
      ...options,
    });
    at.context.setDefaultTimeout(20_000);
    [errors, at.requests] = [[], []];
    return tab(address);
  }

  async function pasteIntoWiki(html: string) {
    await writeFile(join(at.site.rules, 'wiki.html'), `<!doctype html><link rel="icon" href="data:,">${html}`);
    return `${wiki.url}wiki.html`;
  }
  return { at, visit, tab, go, pasteIntoWiki };
}

type Within = Page | Locator | FrameLocator;
export const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 20_000 });
export const press = (within: Within, name: string) => within.getByRole('button', { name, exact: true }).click();
export const field = (within: Within, name: string) => within.getByLabel(name, { exact: true });
export const words = async (found: Locator) =>
  (await found.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
export const bars = (within: Within) => words(within.locator('.odds tbody tr'));
export const verdict = async (within: Within) => (await within.locator('.verdict b').first().innerText()).trim();
export const faults = async (page: Page) => [
  ...(await axeFindings(page)),
  ...((await scrollsSideways(page)) ? ['sideways'] : []),
];

export const loadDice = (page: Page, ...randoms: number[]) =>
  page.evaluate((list) => {
    const { random } = Math;
    Math.random = () => list.shift() ?? random();
  }, randoms);

/** Presses Record, and waits until it could be pressed again. */
export async function record(within: Within, name = 'Record') {
  await press(within, name);
  await within.locator('.recorded').waitFor();
  await within.locator('.record[aria-disabled=true]').waitFor({ state: 'detached' });
}
