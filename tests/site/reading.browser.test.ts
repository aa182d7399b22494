import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { buildAndServe, launchChromium, type ServedSite } from '../support/browser.ts';
import { axeFindings, hitsOn, scrollsSideways, search } from '../support/pages.ts';
import { isWhole, print } from '../support/print.ts';
import { sampleRulebook } from '../support/sample-rulebook.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

let browser: Browser;
let site: ServedSite;
beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), buildAndServe(sampleRulebook)]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
const desk = { viewport: { width: 1280, height: 800 } };

async function visit(address: string, options: BrowserContextOptions = desk) {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  onTestFinished(() => page.close());
  // The calculator has tests of its own. These are of when it is fetched.
  await page.route('**/assets/calculator.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export const toggleCalculator = (holder) => holder.toggleAttribute("open")',
    }),
  );
  await page.goto(site.url + address);
  return page;
}

describe('pages', () => {
  test('a phone without JavaScript gets from the home page to a rule and on to the next', async () => {
    const page = await visit('', { ...phone, javaScriptEnabled: false });
    expect(await page.locator('.cards').innerText()).toMatch(/Any d20 game[^]*Written for these tests/i);
    await page.getByRole('link', { name: 'Harbour', exact: true }).tap();
    await page.getByRole('main').getByRole('link', { name: 'Harbour dues' }).first().tap();
    expect(await page.locator('.calc').innerText()).toBe('16');
    expect(await page.locator('#calc-make-port a').getAttribute('href')).toBe(
      '/campaign/rules/embed/harbour/make-port/',
    );

    await page.getByRole('button', { name: 'Pages' }).tap();
    await page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name: 'The boatswain' }).tap();
    await page.waitForURL(`${site.url}harbour/boatswain/`);
  });

  test('a ruling is folded until it is asked for', async () => {
    const page = await visit('harbour/dues/');
    const ruling = page.getByText('A part day counts');
    expect(await ruling.isVisible()).toBe(false);
    await page.getByText('Part days', { exact: false }).first().click();
    expect(await ruling.isVisible()).toBe(true);
  });

  test('the theme follows the system until it is switched, and the switch is remembered', async () => {
    const page = await visit('', { colorScheme: 'dark' });
    const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const dark = await paper();
    await page.getByRole('button', { name: 'Dark theme', pressed: true }).click();
    await page.goto(`${site.url}desert/`);
    expect(await paper()).not.toBe(dark);
    await page.getByRole('button', { name: 'Dark theme', pressed: false }).click();
    expect(await paper()).toBe(dark);
  });

  test('only a wide table scrolls sideways on a phone, and a keyboard can scroll it', async () => {
    const page = await visit('harbour/boatswain/', phone);
    expect(await scrollsSideways(page)).toBe(false);
    const box = page.getByRole('group', { name: 'Guns of the fleet' });
    await box.press('ArrowRight');
    await expect.poll(() => box.evaluate((element) => element.scrollLeft)).toBeGreaterThan(0);
  });

  test('a printed cheat sheet holds the tables, whole and without the site around them', async () => {
    const page = await visit('harbour/cheat-sheet/', { viewport: { width: 700, height: 1000 }, colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await page.getByRole('table').count()).toBe(3);
    expect(await page.getByRole('banner').isVisible()).toBe(false);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe('rgb(37, 33, 28)');
  });

  test('a short table under a wide one stays whole, however near the foot of the paper it starts', async () => {
    const page = await visit('harbour/cheat-sheet/');
    await page.locator('.cheat-sheet').evaluate((sheet) => {
      const [wide, short] = [':has(.wide)', ':not(:has(.wide))'].map((kind) =>
        sheet.querySelector(`.table-block${kind}`),
      );
      short.querySelector('tbody').innerHTML = '<tr><td>Row<br>of two lines</td></tr>'.repeat(4);
      const copyAt = (mm) =>
        `<div style="break-before:page;height:${mm}mm"></div><div class="cheat-sheet">${wide.outerHTML}${short.outerHTML}</div>`;
      sheet.outerHTML = Array.from({ length: 40 }, (_, step) => copyAt(170 + 2 * step)).join('');
    });
    const { tables } = await print(page, 'A4');
    expect(tables).toHaveLength(80);
    expect(tables.filter(({ rows }) => !isWhole(rows))).toEqual([]);
  });

  test('the ruleset stays named on a phone that has followed a link to a section, and on paper', async () => {
    const page = await visit('harbour/dues/#late-payment', { viewport: { width: 360, height: 400 } });
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
    const name = page.getByRole('banner').getByRole('link', { name: 'Harbour' });
    expect((await name.boundingBox())!.y).toBeGreaterThanOrEqual(0);
    expect(await page.getByRole('banner').innerText()).toBe('Harbour');

    await page.locator('#late-payment').evaluate((heading) => (heading.style.breakBefore = 'page'));
    const { sheets } = await print(page, 'A4');
    expect(sheets.at(-1)).toContain('Late payment');
    expect(sheets.filter((text) => !text.includes('Harbour'))).toEqual([]);
  });

  test.each(['light', 'dark'] as const)('axe finds nothing in %s', async (colorScheme) => {
    const page = await visit('', { ...(colorScheme === 'light' ? desk : phone), colorScheme });
    for (const address of ['', 'harbour/dues/', 'harbour/boatswain/', 'harbour/cheat-sheet/', 'calculators/', 'nil/']) {
      await page.goto(site.url + address);
      expect(await axeFindings(page), address).toEqual([]);
    }
    await search(page, site.url, 'brig');
    expect(await axeFindings(page)).toEqual([]);
  });
});

describe('calculators', () => {
  test('stand beside their section on a wide screen, and under it on a phone', async () => {
    const page = await visit('harbour/dues/');
    const boxes = () =>
      Promise.all(
        ['#calc-make-port', '.prose:has(#dues)', '#late-payment'].map(
          async (s) => (await page.locator(s).boundingBox())!,
        ),
      );
    const [wideCard, wideProse] = await boxes();
    expect(wideCard.x).toBeGreaterThan(wideProse.x + wideProse.width);
    expect(wideCard.y).toBeLessThan(wideProse.y + 20);

    await page.setViewportSize(phone.viewport);
    const [card, prose, next] = await boxes();
    expect(card.y).toBeGreaterThan(prose.y + prose.height);
    expect(card.y).toBeLessThan(next.y);
  });

  test('are fetched by one tap, and not before', async () => {
    const page = await visit('harbour/dues/', phone);
    expect(await page.locator('[open]').count()).toBe(0);
    await page.locator('#calc-smuggle').tap();
    await page.locator('#calc-smuggle[open]').waitFor();
    expect(await page.locator('[open]').count()).toBe(1);
  });

  test('open at once from an address that has the old names of both page and rule', async () => {
    const page = await visit('harbour/tolls/?days=5#calc-dock');
    await page.locator('#calc-make-port[open]').waitFor();
    expect(page.url()).toBe(`${site.url}harbour/dues/?days=5#calc-dock`);
  });
});

describe('search', () => {
  test('forgives, and goes to the section, row or calculator', async () => {
    const page = await visit('');
    const firstHits = {
      brodside: 'harbour/boatswain/#gun-drill',
      canon: 'harbour/boatswain/#gun-drill',
      cannno: 'harbour/boatswain/#gun-drill',
      bosun: 'harbour/boatswain/',
      'bosun speech': 'harbour/boatswain/#rallying',
      'port fees': 'harbour/dues/',
      berthing: 'harbour/dues/#calc-make-port',
      'how do I pay late?': 'harbour/dues/#late-payment',
      rally: 'harbour/boatswain/#rallying',
      thir: 'desert/#thirst',
      culverin: 'harbour/boatswain/#table-guns-of-the-fleet-culverin',
    };
    const found = {};
    for (const query of Object.keys(firstHits)) found[query] = (await search(page, site.url, query))[0]?.address;
    expect(found).toEqual(firstHits);
  });

  test('says when it searched for another word, or found nothing', async () => {
    const page = await visit('');
    const status = page.getByRole('dialog').getByRole('status');
    await search(page, site.url, 'mutany');
    expect(await status.innerText()).toBe('2 results for “mutiny”.');
    expect(await search(page, site.url, 'canteloupe')).toEqual([]);
    expect(await status.innerText()).toBe('Nothing in these rules for “canteloupe”.');
  });

  test('finds a roll however it is spaced, no other roll, and offers its odds', async () => {
    const page = await visit('');
    const addresses = async (query: string) => (await search(page, site.url, query)).map((hit) => hit.address);
    expect(await addresses('2d6+3')).toEqual(['dice/?roll=2d6%2B3', 'harbour/dues/#late-payment']);
    expect(await addresses('d4 - 1')).toEqual(['dice/?roll=d4-1', 'harbour/dues/#late-payment']);
    expect(await addresses('2d6+4')).toEqual(['dice/?roll=2d6%2B4']);
  });

  test('names the ruleset of each hit, and narrows to one', async () => {
    const page = await visit('');
    const places = (await search(page, site.url, 'mutiny')).map((hit) => hit.place);
    expect(places.sort()).toEqual(['Desert', 'Harbour › The boatswain']);
    await page.getByLabel('Look in').selectOption('Desert');
    expect((await hitsOn(page, site.url)).map((hit) => hit.address)).toEqual(['desert/#thirst']);
  });

  test('works by keyboard alone, and the row that it leads to lights up', async () => {
    const page = await visit('harbour/dues/');
    const row = page.getByRole('row', { name: 'Sloop' });
    const colour = () => row.evaluate((element) => getComputedStyle(element).backgroundColor);
    const plain = await colour();
    await page.keyboard.press('/');
    await page.keyboard.type('sloop');
    await hitsOn(page, site.url);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(colour).not.toBe(plain);
    expect(await page.getByRole('dialog').isVisible()).toBe(false);

    await page.keyboard.press('Control+k');
    await page.keyboard.type('thirst\n');
    await page.waitForURL(`${site.url}desert/#thirst`);
  });

  test('only offers a near spelling of a real word', async () => {
    const page = await visit('');
    expect(await search(page, site.url, 'brag')).toEqual([]);
    await page.getByRole('button', { name: 'Search for “brig”' }).click();
    expect(await page.getByRole('searchbox').inputValue()).toBe('brig');
    expect((await hitsOn(page, site.url))[0].title).toBe('Brig');
  });

  test('keeps its query and its ruleset after a hit and Back', async () => {
    const page = await visit('harbour/dues/');
    await search(page, site.url, 'mutiny');
    await page.getByLabel('Look in').selectOption('Desert');
    const hits = await hitsOn(page, site.url);
    await page.locator('a.hit').click();
    await page.waitForURL(`${site.url}desert/#thirst`);
    await page.goBack();
    await page.keyboard.press('/');
    expect(await hitsOn(page, site.url)).toEqual(hits);
    expect(await page.getByRole('searchbox').inputValue()).toBe('mutiny');
    await search(page, site.url, 'brig');
    expect(await page.getByRole('dialog').getByRole('status').innerText()).toBe('Nothing in Desert for “brig”.');
  });

  test.each(['assets/search.js', 'pagefind/words.json'])(
    'says that it waits for %s, and keeps an Enter',
    async (file) => {
      const page = await visit('');
      const arrival = Promise.withResolvers();
      await page.route(`**/${file}`, (route) => arrival.promise.then(() => route.continue()));
      await page.keyboard.press('/');
      await page.keyboard.type('thirst\n');
      await page.getByText('Searching…').waitFor();
      arrival.resolve();
      await page.waitForURL(`${site.url}desert/#thirst`);
    },
  );

  test('suggests pages on the 404 page, from the address that failed, and names their ruleset', async () => {
    const page = await visit('old/crew/boatswian.html');
    expect(await page.locator('[data-suggestions] small').first().innerText()).toBe('Harbour');
    await page.locator('[data-suggestions]').getByRole('link').first().click();
    await page.waitForURL(`${site.url}harbour/boatswain/`);
  });
});
