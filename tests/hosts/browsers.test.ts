import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { serveFolder, type Served } from '../support/browser.ts';
import { writeFiles } from '../support/files.ts';
import { duesOfBrig } from './rulebook.ts';
import { onOtherSite } from './servers.ts';
import { base } from './site.ts';
import { browsers, drive, type Driven } from './webdriver.ts';

const folder = inject('folder');

describe.each(browsers)('in $name', (kind) => {
  let browser: Driven, site: Served, wiki: Served;
  const go = (address: string) => browser.go(site.url + address);

  beforeAll(async () => {
    site = await serveFolder(join(folder, 'site'), base);
    await writeFiles(join(folder, kind.name), {
      'index.html': `<!doctype html><script src="${site.url}assets/embed.js"></script><p><a href="${site.url}embed/sea/deed/?gain=4">Infamy</a>`,
    });
    wiki = await serveFolder(join(folder, kind.name));
    browser = await drive(kind, folder);
    // WebKit's driver has only private windows, which empty a cache that no page holds open.
    await go('');
    await browser.run(
      async (name) => void Object.assign(window, { held: await caches.open(name) }),
      `sealawyer:${site.url}`,
    );
    await browser.newWindow();
  });
  afterAll(() => Promise.all([browser?.close(), site?.close(), wiki?.close()]));

  async function search(word: string) {
    await browser.click('[data-search]');
    await browser.type('dialog.search input', word);
    await browser.click('.hits a', 'Harbour dues');
    await browser.see('h1', 'Harbour dues');
  }

  async function rollDues() {
    await go('harbour/dues/?make-port.ship=Brig&make-port.days=3#calc-make-port');
    await browser.see('.verdict b', duesOfBrig.mean);
    await browser.click('.calculator .primary', 'Roll');
    expect(await browser.see('.turn')).toMatch(duesOfBrig.rolled);
  }

  test('a player reads on from the home page, and rolls on a table', async () => {
    await go('');
    await browser.click('main a', 'Harbour');
    await browser.click('main a', 'Harbour dues');
    await browser.see('main p', 'The harbourmaster comes aboard at dawn.');
    await browser.click('.roller .primary', 'Roll d6');
    expect(await browser.see('tr.lit')).toContain((await browser.see('.roll p')).trim());
  });

  test('search finds a page', async () => {
    await go('sea/');
    await search('harbourmaster');
  });

  test('a calculator gives odds and rolls', rollDues);

  test('a recorded move is on the sheets, and in the next calculator', async () => {
    await go('sea/port/?deed.gain=7#calc-deed');
    await browser.click('.record');
    await browser.see('.recorded', 'Infamy 0 → 7');
    await go('sea/sheets/');
    await browser.see('.sheets', 'Infamy 0 → 7');
    await go('embed/sea/deed/');
    await browser.see('.move', 'Infamy 7 → 8');
  });

  test('an embed on another site keeps a campaign of its own, says so, and can hand it over', async () => {
    const openWiki = () => browser.go(onOtherSite(wiki.url)).then(browser.enterEmbed);
    await openWiki();
    await browser.see('.apart', 'separate campaign');
    await browser.click('.record');
    await browser.see('.recorded', 'Infamy 0 → 4');
    await openWiki();
    await browser.see('.move', 'Infamy 4 → 8');

    await browser.click('a', 'Open the sheets');
    await browser.see('.sheets .apart', 'separate campaign');
    await browser.click('button', 'Share a link');
    await browser.see('.shared');
    const link = await browser.run(() => document.querySelector<HTMLInputElement>('.shared input')!.value);
    await go('embed/sea/deed/');
    expect(await browser.see('.move')).not.toContain('Infamy 4');
    await browser.go(link);
    await browser.see('.sheets', 'Infamy 0 → 4');
  });

  test('the workshop shows what a changed price does, and its link opens', async () => {
    await go('harbour/dues/');
    await browser.click('.to-workshop');
    await browser.click('[aria-label="Brig, Daily"]');
    await browser.run(() => (document.activeElement as HTMLTextAreaElement).select());
    await browser.press('25 gp');
    await browser.see('.odds-moved', 'Fee');
    await browser.click('.toolbar button', 'Text');
    await browser.see('.cm-content', '25 gp');
    await browser.click('.toolbar button', 'Send');
    const link = () => browser.run(() => document.querySelector<HTMLInputElement>('dialog[open] input')?.value);
    await expect.poll(link).toContain('#shared=');
    await browser.go(await link());
    await browser.see('.reader td', '25 gp');
  });

  test('pages, search and calculators work once the server is gone', async () => {
    await go('');
    await browser.see('.offline-state', 'Saved for offline use.');
    await site.close();
    await go('sea/fight/');
    await search('dawn');
    await rollDues();
  });
});
