import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { withOfflineEdition } from '../../src/cli/site/offline.ts';
import { buildSite, launchChromium, serveFolder } from '../support/browser.ts';
import { filesOf, scratchFolder, writeFiles } from '../support/files.ts';
import { search } from '../support/pages.ts';
import { sampleRulebook } from '../support/sample-rulebook.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

const base = '/table é/';
const revised = {
  ...sampleRulebook,
  'desert/maps.md': '![Dunes](dunes.png) ![Wells](wells.png)',
  'desert/dunes.png': new Uint8Array(2_500_000),
  'desert/wells.png': new Uint8Array(2_400_000),
  'harbour/dues.md': sampleRulebook['harbour/dues.md'].replace('2 gp', '7 gp'),
  'desert/index.md': sampleRulebook['desert/index.md'].replace('Camels', 'Dromedaries'),
};

let browser: Browser;
let scratch: string;
beforeAll(async () => {
  [browser, scratch] = await Promise.all([launchChromium(), scratchFolder()]);
  for (const [name, files] of Object.entries({ first: sampleRulebook, second: revised })) {
    await writeFiles(join(scratch, 'rules'), files);
    await buildSite(join(scratch, 'rules'), join(scratch, name), base);
  }
});
afterAll(() => Promise.all([browser.close(), rm(scratch, { recursive: true })]));

/** A player, and a host that the test can publish to or shut down. */
async function newPlayer() {
  const hosted = await scratchFolder();
  const publish = (edition: string, filter?: (path: string) => boolean) =>
    cp(join(scratch, edition), hosted, { recursive: true, filter });
  const host = await serveFolder(hosted, encodeURI(base));
  const page = await browser.newPage();
  onTestFinished(async () => {
    await Promise.all([page.close(), host.close()]);
    await rm(hosted, { recursive: true });
  });
  return { page, host, publish, hosted };
}

/** One who has visited the first edition once. */
async function returningPlayer() {
  const { page, host, publish } = await newPlayer();
  await publish('first');
  await page.goto(host.url);
  await page.getByText('Saved for offline use.').waitFor();
  return { page, host, publish };
}

/** What the two pages that differ between the editions say, and whether search knows the second's new word. */
async function edition(page: Page, url: string) {
  await page.goto(`${url}harbour/dues/?days=2`);
  const price = await page.getByRole('row', { name: 'Brig' }).getByRole('cell').last().innerText();
  await page.goto(`${url}desert`);
  const [beast] = /Camels|Dromedaries/.exec(await page.getByRole('main').innerText()) ?? [];
  return { price, beast, hits: (await search(page, url, 'dromedaries')).length };
}

const first = { price: '2 gp', beast: 'Camels', hits: 0 };
const second = { price: '7 gp', beast: 'Dromedaries', hits: 1 };

test('Chromium can install the site as an app', async () => {
  const { page } = await returningPlayer();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({ name: 'The Salt Road', start_url: encodeURI(base) });
  // Every Playwright context is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('one visit makes every page, script and search work with the host gone', async () => {
  const { page, host } = await returningPlayer();
  await host.close();
  expect(await edition(page, host.url)).toEqual(first);
  expect((await search(page, host.url, 'canon'))[0]?.title).toBe('Gun drill');

  const assets = [...(await filesOf(join(scratch, 'first'))).keys()].filter((path) =>
    /^assets\/(?!workshop\/)/.test(path),
  );
  const fetched = (urls: string[]) => Promise.all(urls.map(async (url) => (await fetch(url)).ok));
  expect(
    await page.evaluate(
      fetched,
      assets.map((path) => host.url + path),
    ),
  ).toEqual(assets.map(() => true));

  await page.goto(`${host.url}nowhere/`);
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('No page at this address');
});

test('the next visit online brings the new rules, all of them', async () => {
  const { page, host, publish } = await returningPlayer();
  await publish('second');
  await page.goto(`${host.url}harbour/dues/`);
  await page.getByRole('cell', { name: '7 gp' }).waitFor();
  await host.close();
  expect(await edition(page, host.url)).toEqual(second);
});

test('a publish never reloads a page that is in use, and offers the new rules', async () => {
  const { page, host, publish } = await returningPlayer();
  await page.goto(`${host.url}harbour/dues/#calc-smuggle`);
  await page.locator('.calculator').getByRole('button', { name: 'Roll', exact: true }).first().click();
  await publish('second');
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByText('There are newer rules').waitFor();
  expect(await page.locator('.turn').count()).toBe(1);
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.getByRole('cell', { name: '7 gp' }).waitFor();
});

test('a half-published edition is never mixed in, and the player is told', async () => {
  const { page, host, publish } = await returningPlayer();
  await publish('second', (path) => !path.endsWith('desert'));
  await page.goto(host.url);
  await page.getByText('These are the old rules').waitFor();
  expect(await edition(page, host.url)).toEqual(first);

  await publish('second');
  await page.goto(`${host.url}desert/`);
  await page.getByText('Dromedaries').waitFor();
  expect(await edition(page, host.url)).toEqual(second);
});

test('a copy that the browser has emptied is saved again', async () => {
  const { page, host } = await returningPlayer();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await page.getByText('Saved for offline use.').waitFor();
  await host.close();
  expect(await edition(page, host.url)).toEqual(first);
});

test('a first visit that is cut short says so, and goes on by itself from where it stopped', async () => {
  const { page, host, publish, hosted } = await newPlayer();
  await publish('first', (path) => !path.endsWith('words.json'));
  await page.goto(host.url);
  await page.getByText('Not saved for offline use yet').waitFor();

  await publish('first');
  // It came early in the first try, and so is not asked for again.
  await rm(join(hosted, 'assets/calculator.js'));
  await page.getByText('Saved for offline use.').waitFor();
  await host.close();
  expect(await edition(page, host.url)).toEqual(first);
});

test('large pictures are saved on request, and a download that fails can be taken up again', async () => {
  const { page, host, publish } = await newPlayer();
  await publish('second', (path) => !path.endsWith('wells.png'));
  await page.goto(host.url);
  await page.getByText('Saved for offline use, except for 2 pictures or files (5 MB).').waitFor();
  await page.getByRole('button', { name: 'Save them too' }).click();
  await page.getByText('except for 1 picture or file (3 MB). The download stopped.').waitFor();
  await publish('second');
  await page.getByRole('button', { name: 'Save it too' }).click();
  await page.getByText('Saved for offline use.').waitFor();

  await host.close();
  await page.reload();
  await page.getByText('Saved for offline use.').waitFor();
  const size = async (url) => (await (await fetch(url)).blob()).size;
  expect(await page.evaluate(size, `${host.url}files/desert/wells.png`)).toBe(2_400_000);
});

test('of 40 maps of 1.9 MB, a first visit takes 10 MB at most, and the campaign before any', () => {
  const map = new Uint8Array(1_900_000);
  const maps = Array.from({ length: 40 }, (_, number) => [`files/${number}.png`, map] as const);
  const files = withOfflineEdition(new Map([...maps, ['files/campaign.json', new Uint8Array(1_950_000)]]));
  const listed = JSON.parse(/= (.*);/.exec(String(files.get('sw.js')))![1]);
  const unasked = listed.filter(([, , bytes]) => bytes === undefined).map(([address]) => address);
  expect(listed).toHaveLength(41);
  expect(unasked).toHaveLength(5);
  expect(unasked).toContain('files/campaign.json');
});
