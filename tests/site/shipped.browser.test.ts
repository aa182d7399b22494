import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { buildAndServe, launchChromium, type ServedSite } from '../support/browser.ts';
import { filesOf, projectRoot } from '../support/files.ts';
import { axeFindings, hitsOn, scrollsSideways, search } from '../support/pages.ts';
import { isWhole, print } from '../support/print.ts';
import { playerQueries } from './player-queries.ts';
import { heldOutQuestions, tuningQuestions } from './player-questions.ts';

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

const reported = {
  'when does the enemy surrender': ['boatswain/morale/#surrender', 'officers/loyalty-in-battle/#prevent-a-rout'],
  'repair the hull': ['officers/repairs/#emergency-repairs', 'crew-quality/papers/#damage-and-repairs'],
  'who goes first': ['officers/posts/#ship-initiative'],
  'captain is dead': ['officers/captain/#no-captain'],
  looting: ['crew-quality/pay/#sharing-loot'],
  stealing: ['pirate-life/sneaking/'],
  bragging: ['pirate-life/infamy/#boasting'],
};

test.each([
  { name: '40 short queries', queries: playerQueries, mostMissed: 2 },
  { name: 'the 30 questions for tuning', queries: tuningQuestions, mostMissed: 5 },
  { name: 'the 30 questions kept apart', queries: heldOutQuestions, mostMissed: 8 },
  { name: 'what once went wrong', queries: reported, mostMissed: 0 },
])(
  'the right section is among the first three hits for all but $mostMissed of $name',
  async ({ queries, mostMissed }) => {
    const page = await newPage();
    await page.goto(site.url);
    const missed = [];
    for (const [query, answers] of Object.entries(queries)) {
      const hits = (await search(page, site.url, query)).slice(0, 3).map((hit) => hit.address);
      if (!hits.flatMap(placesOf).some((place) => answers.includes(place))) missed.push({ query, hits });
    }
    expect(missed.length, JSON.stringify(missed, undefined, 2)).toBeLessThanOrEqual(mostMissed);
  },
);

test('search finds the cheat sheet and the sheets, and says when nothing has every word', async () => {
  const page = await newPage();
  await page.goto(site.url);
  await search(page, site.url, 'cannon cost');
  expect(await page.getByRole('dialog').getByRole('status').innerText()).toMatch(/^Nothing has all of these words/);
  await page.getByLabel('Look in').selectOption('officers/');
  expect((await search(page, site.url, 'cheat sheet'))[0].address).toBe('officers/cheat-sheet/');
  expect((await search(page, site.url, 'sheets'))[0].address).toBe('officers/sheets/');
});

test('one row is lit: the one that was last linked to or rolled', async () => {
  const page = await newPage();
  await page.goto(`${site.url}pirate-life/wounds/`);
  const block = page.locator('.table-block:has(#table-wound-chart)');
  const ids = await block.locator('tbody tr').evaluateAll((rows) => rows.map((row) => row.id));
  const lit = () =>
    block
      .locator('tbody tr')
      .evaluateAll((rows) =>
        rows.filter((row) => getComputedStyle(row.cells[0]).boxShadow !== 'none').map(({ id }) => id),
      );
  await page.goto(`${site.url}pirate-life/wounds/#${ids[0]}`);
  expect(await lit()).toEqual([ids[0]]);
  await block.getByLabel('Modifier').fill('19');
  await block.getByRole('button', { name: /^Roll/ }).first().click();
  await expect.poll(lit).toEqual([ids.at(-1)]);
  await page.goto(`${site.url}pirate-life/wounds/#${ids[1]}`);
  await expect.poll(lit).toEqual([ids[1]]);
});

test.each(['A4', 'Letter'] as const)(
  'on %s, every cheat sheet has whole tables, and tables on every page',
  async (format) => {
    const page = await newPage();
    const addresses = [...pages.keys()].filter((address) => address.endsWith('/cheat-sheet/'));
    expect(addresses.length).toBeGreaterThanOrEqual(5);
    for (const address of addresses) {
      await page.goto(site.url + address);
      const [name, credit] = await Promise.all(
        ['.brand.part', '.colophon p'].map((part) => page.locator(part).first().innerText()),
      );
      const { sheets, tables } = await print(page, format);
      expect(
        tables.filter(({ rows }) => !isWhole(rows)).map(({ title }) => title),
        address,
      ).toEqual([]);
      // A PDF may hold a ligature as a word by itself.
      const squeezed = (text: string) => text.normalize('NFKC').replaceAll(' ', '');
      const withTables = new Set(tables.map(({ rows }) => rows[0]?.page));
      expect([...withTables], address).toEqual([...sheets.keys()]);
      expect(
        sheets.filter((text) => !squeezed(text).includes(squeezed(name))),
        address,
      ).toEqual([]);
      expect(squeezed(sheets[0]), address).toContain(squeezed(credit));
    }
  },
);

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
      .filter((url) => url.startsWith(site.url) && !/\/embed\/|\/sheets\/#sample$/.test(url))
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
