import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { buildAndServe, launchChromium, type ServedSite } from '../support/browser.ts';
import { filesOf, projectRoot } from '../support/files.ts';
import { axeFindings, hitsOn, scrollsSideways, search } from '../support/pages.ts';
import { playerQueries } from './player-queries.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let browser: Browser;
let site: ServedSite;
let files: Map<string, Buffer>;
/** By address. */
let pages: Map<string, string>;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), buildAndServe(join(projectRoot, 'rules'))]);
  files = await filesOf(site.out);
  const html = [...files].filter(([path]) => path.endsWith('index.html') && !path.startsWith('embed/'));
  pages = new Map(html.map(([path, bytes]) => [path.replace('index.html', ''), String(bytes)]));
});
afterAll(() => Promise.all([browser.close(), site.close()]));

async function newPage(options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  onTestFinished(() => page.close());
  return page;
}

/** A hit's page, and the section in which its anchor stands. */
function placesOf(address: string): string[] {
  const [page, anchor] = address.split('#');
  const passages = pages.get(page)?.split('<section class="passage">') ?? [];
  const passage = passages.find((html) => html.includes(` id="${decodeURIComponent(anchor)}"`));
  // The first passage stands under the page's title.
  const heading = /<h\d id="([^"]*)"/.exec(`${passage ?? ''}${passages[0]}`);
  return [page, `${page}#${heading?.[1]}`];
}

test('the right section is among the first three hits for at least 38 of 40 queries', async () => {
  const page = await newPage();
  await page.goto(site.url);
  const missed = [];
  for (const [query, answers] of Object.entries(playerQueries)) {
    const hits = (await search(page, site.url, query)).slice(0, 3).map((hit) => hit.address);
    if (!hits.flatMap(placesOf).some((place) => answers.includes(place))) missed.push({ query, hits });
  }
  expect(Object.keys(playerQueries)).toHaveLength(40);
  expect(missed.length, JSON.stringify(missed, undefined, 2)).toBeLessThanOrEqual(2);
});

test('a hit that house rules inherit leads into the ruleset that search is narrowed to', async () => {
  const page = await newPage();
  await page.goto(site.url);
  const [inBase] = await search(page, site.url, 'peg leg');
  expect(inBase).toMatchObject({ address: 'pirate-life/scars/#peg-leg', place: expect.stringMatching(/^Pirate Life/) });
  await page.getByLabel('Look in').selectOption('black-flag/');
  expect((await hitsOn(page, site.url))[0]).toMatchObject({
    address: 'black-flag/pirate-life/scars/#peg-leg',
    place: expect.stringMatching(/^Under the black flag/),
  });
});

test('a hit that is a row says what its numbers are', async () => {
  const page = await newPage();
  await page.goto(site.url);
  await search(page, site.url, 'large city');
  expect(await page.locator('.excerpt').first().innerText()).toContain('Base 90% · Top 120%');
});

test('on a wide screen the prose goes on beside an open calculator, whose numbers have a true minus', async () => {
  const page = await newPage({ viewport: { width: 1280, height: 860 } });
  await page.goto(`${site.url}pirate-life/plunder/#calc-sell-plunder`);
  const calculator = (await page.locator('.calculator').boundingBox())!;
  const table = (await page.locator('#table-prices').boundingBox())!;
  expect(table.y + table.height).toBeLessThan(calculator.y + calculator.height);
  expect(table.x + table.width).toBeLessThan(calculator.x);
  expect(await page.locator('.calculator').innerText()).toContain('−10 to 40');
});

test('a calculator opened at the foot of the screen comes into view', async () => {
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  await page.goto(`${site.url}broadsides/guns/`);
  const card = page.locator('#calc-gun-range .calculator-card');
  await card.evaluate((element) => element.scrollIntoView({ block: 'end', behavior: 'instant' }));
  await card.click();
  await expect
    .poll(() => page.locator('.calculator').evaluate((root) => root.getBoundingClientRect().bottom))
    .toBeLessThanOrEqual(741);
});

test('in print, the chance of a row stays in the cell of its key', async () => {
  const page = await newPage();
  await page.emulateMedia({ media: 'print' });
  await page.goto(`${site.url}pirate-life/cheat-sheet/`);
  const roomLeft = await page
    .locator('tbody [data-chance]')
    .evaluateAll((cells) => cells.map((cell) => cell.clientWidth - parseFloat(getComputedStyle(cell, '::after').left)));
  expect(roomLeft).not.toEqual([]);
  expect(Math.min(...roomLeft)).toBeGreaterThan(0);
});

test('a rule page loads at most 15 KB of script, and nothing from another host', async () => {
  const page = await newPage();
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(`${site.url}pirate-life/plunder/`, { waitUntil: 'networkidle' });
  expect(requested.filter((url) => !url.startsWith(site.url))).toEqual([]);

  const fetched = requested.filter((url) => url.endsWith('.js')).map((url) => files.get(url.replace(site.url, ''))!);
  const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
  expect(fetched).not.toEqual([]);
  expect([...fetched, ...inline].reduce((size, script) => size + gzipSync(script).length, 0)).toBeLessThanOrEqual(
    15_000,
  );
});

test('every link between pages leads to a page, and to an id on it', () => {
  const dead = [...pages].flatMap(([address, html]) =>
    Array.from(html.matchAll(/<a [^>]*href="([^"]*)"/g), ([, href]) => new URL(href, site.url + address).href)
      .filter((url) => url.startsWith(site.url) && !url.includes('/embed/'))
      .filter((url) => {
        const [page, anchor] = url
          .replace(site.url, '')
          .replace(/\?[^#]*/, '')
          .split('#')
          .map(decodeURIComponent);
        return !pages.get(page)?.includes(anchor ? ` id="${anchor}"` : '');
      }),
  );
  expect(dead).toEqual([]);
});

test('no page scrolls sideways at 360 px', async () => {
  const page = await newPage({ viewport: { width: 360, height: 740 } });
  const tooWide = [];
  for (const address of pages.keys()) {
    await page.goto(site.url + address);
    if (await scrollsSideways(page)) tooWide.push(address);
  }
  expect(tooWide).toEqual([]);
});

test.each(['light', 'dark'] as const)('axe finds nothing in %s', async (colorScheme) => {
  const page = await newPage({ colorScheme });
  for (const address of ['', 'broadsides/', 'pirate-life/plunder/']) {
    await page.goto(site.url + address);
    expect(await axeFindings(page), address).toEqual([]);
  }
});
