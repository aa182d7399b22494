import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { faults, field, press, record, siteOf, soon, verdict, words } from '../calculator/browser-support.ts';
import { rulebook } from '../calculator/rulebook.ts';
import { voyage } from '../calculator/voyage.ts';

const { at, visit, go, pasteIntoWiki } = siteOf({ ...rulebook, ...voyage });
const script = () => `<script src="${at.site.url}assets/embed.js" async></script>`;
const link = (path: string, text = 'Try it') => `<a href="${at.site.url}embed/${path}">${text}</a>`;
const titles = (page: Page) =>
  page.locator('iframe:visible').evaluateAll((frames: HTMLIFrameElement[]) => frames.map(({ title }) => title));

describe('the Embed dialog', () => {
  const snippet = (page: Page) => field(page, 'Text to paste').inputValue();
  const previewOf = (page: Page) => page.frameLocator('dialog iframe');

  test('opens once on a double click, and measures a preview that is out of sight', async () => {
    const page = await visit('harbour/trade/#calc-sell', { viewport: { width: 360, height: 560 } });
    await page.getByRole('button', { name: 'Embed', exact: true }).dblclick();
    expect(await page.locator('.embed-dialog').count()).toBe(1);
    expect((await page.locator('dialog iframe').boundingBox())!.y).toBeGreaterThan(560);
    const needed = () =>
      previewOf(page)
        .locator('html')
        .evaluate((root: HTMLElement) => root.offsetHeight);
    await previewOf(page).locator('.odds').waitFor();
    const spare = async () => Number(/height="(\d+)"/.exec(await snippet(page))![1]) - (await needed());
    await soon(async () => Math.floor(((await spare()) - 1) / 10)).toBe(22);
  });

  test('takes what is set in the preview, also into another theme, and never what is refused', async () => {
    const page = await visit('harbour/trade/?sell.ask=45%25&sell.bonus=99#calc-sell');
    await press(page, 'Embed');
    await press(page, 'Link');
    const query = async () => new URL(await snippet(page)).search;
    expect(await query()).not.toContain('99');
    await field(previewOf(page), 'Haggling').fill('7');
    await soon(query).toBe('?ask=45%25&bonus=7');
    await page.locator('dialog').getByLabel('Theme').selectOption('Dark');
    await soon(() => field(previewOf(page), 'Haggling').inputValue()).toBe('7');
    await field(previewOf(page), 'Haggling').fill('77');
    await soon(query).toBe('?ask=45%25&theme=dark');
    await page.getByText('What is set for Haggling is not allowed').waitFor();
  });

  test("does the same with a table's modifier, and closes on Escape in the preview", async () => {
    const page = await visit('harbour/events/');
    await page.getByLabel('modifier').fill('1.5');
    await press(page, 'Embed Search');
    expect(await snippet(page)).toContain('table-search.html"');
    await previewOf(page).getByLabel('modifier').fill('3');
    await soon(() => snippet(page)).toContain('table-search.html?modifier=3"');
    await page.keyboard.press('Escape');
    await page.locator('.embed-dialog').waitFor({ state: 'detached' });
  });

  test('gives a wiki its one line of set-up, and a link that no markup cuts short', async () => {
    const page = await visit('harbour/trade/?tab.tavern=Jo%27s+*inn*.#calc-tab');
    await press(page, 'Embed');
    await page.getByLabel('Paste it into').selectOption('MediaWiki');
    expect(await field(page, 'Line to add once').inputValue()).toBe(`mw.loader.load('${at.site.url}assets/embed.js');`);
    expect(await snippet(page)).toBe(`${at.site.url}embed/harbour/tab/?tavern=Jo%27s+%2Ainn%2A%2E`);
    expect(await faults(page)).toEqual([]);
  });
});

describe('the element', () => {
  test("can be hidden, and leaves the host's history alone", async () => {
    const page = await visit(
      await pasteIntoWiki(
        `${script()}<sealawyer-calculator rule="harbour/moor" inputs="days=2"></sealawyer-calculator>`,
      ),
    );
    const [element, frame] = [page.locator('sealawyer-calculator'), page.frameLocator('iframe')];
    const steps = await page.evaluate('history.length');
    for (const days of [4, 6]) {
      await frame.locator('.verdict').waitFor();
      await element.evaluate((one, inputs) => one.setAttribute('inputs', inputs), `days=${days}`);
      await soon(() => verdict(frame)).toBe(`${days / 2} gp`);
    }
    expect(await page.evaluate('history.length')).toBe(steps);
    await element.evaluate((one: HTMLElement) => (one.hidden = true));
    expect(await element.boundingBox()).toBeNull();
  });

  test('frames nothing but a web address', async () => {
    const element = '<sealawyer-table table="a" base="javascript://x/%0aalert(1)//"></sealawyer-table>';
    const page = await visit(await pasteIntoWiki(script() + element));
    await page.evaluate('customElements.whenDefined("sealawyer-table").then(() => 0)');
    expect(await page.locator('iframe').count()).toBe(0);
  });
});

describe('a plain link', () => {
  test('gives way to its embed, of any kind, but stays in a sentence', async () => {
    const page = await visit(
      await pasteIntoWiki(`${script()}${script()}
        <script>results = []; addEventListener('sealawyer-result', ({ detail }) => results.push(detail.values))</script>
        <p>${link('harbour/flog/index.html?place=hamlet')}\n<b>${link('harbour/events/table-weather.html')}</b></p>
        <p>Keep ${link('sea/sheets.html', 'the sheets')} up to date.<br>Then rest.</p>
        <div style="height: 300vh"></div>${link('harbour/tab')}`),
    );
    await soon(() => titles(page)).toEqual(['Sell cargo', 'Weather', 'Sea sheets', 'Run a tab']);
    expect(await words(page.locator('a:visible'))).toEqual(['the sheets']);
    expect(await page.locator('p').last().innerHTML()).toContain('up to date.<sealawyer-link></sealawyer-link><br>');
    expect(await verdict(page.frameLocator('iframe >> nth=0'))).toBe('200 gp');
    await press(page.frameLocator('iframe >> nth=0'), 'Roll');
    await soon(() => page.evaluate('results')).toContainEqual(expect.objectContaining({ dc: 10 }));
  });

  test('stays a link if it leads anywhere else, or stands in a menu, an editor or an element', async () => {
    const { url } = at.site;
    const elsewhere = [
      `${url}harbour/trade/`,
      `${url}embed/../harbour/`,
      `${url}embedded/harbour/tab/`,
      `${new URL(url).origin}/other/embed/harbour/tab/`,
      `${url.replace('127.0.0.1', 'localhost')}embed/harbour/tab/`,
      `?next=${url}embed/harbour/tab/`,
    ];
    const page = await visit(
      await pasteIntoWiki(`${script()}${elsewhere.map((href) => `<p><a href="${href}">Elsewhere</a></p>`).join('')}
        <nav>${link('harbour/tab/')}</nav><div contenteditable>${link('harbour/tab/')}</div>
        <sealawyer-calculator rule="harbour/wrestle">${link('harbour/wrestle/')}</sealawyer-calculator>
        <p>${link('harbour/boast/')}</p>`),
    );
    await soon(() => titles(page)).toEqual(['Wrestle', 'Boast']);
    expect([await page.locator('iframe').count(), await page.locator('a:visible').count()]).toEqual([2, 8]);
  });

  test("stays a link where the host's policy lets no frame load", async () => {
    const policy = `<meta http-equiv="content-security-policy" content="frame-src 'none'">`;
    const page = await visit(await pasteIntoWiki(`${policy}${script()}<p>${link('harbour/tab/')}</p>`));
    await page.locator('iframe').waitFor({ state: 'attached' });
    expect([await titles(page), await words(page.locator('a:visible'))]).toEqual([[], ['Try it']]);
  });

  test('comes alive after each move between pages, made with the library that Quartz uses', async () => {
    const page = await visit(await pasteIntoWiki(`${script()}<body><div><p>Home</p></div>`));
    const library = readFileSync(new URL('dist/index.js', import.meta.resolve('micromorph')));
    const moveTo = (html: string) =>
      page.evaluate(`import('data:text/javascript;base64,${library.toString('base64')}').then(({ default: morph }) =>
        morph(document.body, new DOMParser().parseFromString(${JSON.stringify(html)}, 'text/html').body))`);
    for (const [content, shown] of [
      [link('harbour/tab/'), ['Run a tab']],
      [link('harbour/boast/'), ['Boast']],
      [link('harbour/boast/'), ['Boast']],
      ['<sealawyer-calculator rule="harbour/wrestle"></sealawyer-calculator>', ['Wrestle']],
      ['<sealawyer-calculator rule="harbour/tab"></sealawyer-calculator>', ['Run a tab']],
      [link('sea/sheets.html'), ['Sea sheets']],
      ['<a href="/">Home</a>', []],
    ] as const) {
      await moveTo(`<div><p>${content}</p></div>`);
      await soon(() => titles(page)).toEqual(shown);
    }
    expect(await words(page.locator('a:visible'))).toEqual(['Home']);
  });
});

test('a frame of another origin says that its campaign may be separate, and leads to its own sheets and back', async () => {
  const page = await visit(await pasteIntoWiki(`${script()}<p>${link('sea/deed/?theme=dark')}</p>`));
  const frame = page.frameLocator('iframe');
  await record(frame);
  expect(await words(frame.locator('.apart'))).toEqual([expect.stringContaining('separate campaign')]);
  await frame.getByRole('link', { name: 'Open the sheets' }).click();
  await frame.locator('.sheets .apart').waitFor();
  await frame.getByRole('link', { name: 'Gain Infamy' }).first().click();
  expect(await field(frame, 'Infamy').inputValue()).toBe('1');
  expect(page.frames()[1]!.url()).toContain('theme=dark');

  await go(page, 'embed/sea/deed/');
  await page.locator('.tracker li').waitFor();
  expect(await page.locator('.apart').count()).toBe(0);
});

test('an address whose &amp; was never decoded gives all its inputs', async () => {
  const page = await visit('embed/harbour/moor/?days=4&amp;extras=Water');
  expect(await verdict(page)).toBe('2.5 gp');
});
