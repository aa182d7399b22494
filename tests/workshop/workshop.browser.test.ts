import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { faults, field, press, siteOf, soon, verdict, words } from '../calculator/browser-support.ts';
import { buildSite } from '../support/browser.ts';
import { sealawyer, testFolder } from '../support/command.ts';
import { writeFiles } from '../support/files.ts';
import { dues, harbour } from './support.ts';

const { at, visit, tab, go } = siteOf(harbour);
const laptop = { viewport: { width: 1280, height: 900 } };

const saved = (page) => page.getByText('Saved on this device').waitFor();
const odds = async (page) => String(await words(page.locator('.odds-moved')));

async function enter(options = {}) {
  const page = await visit('harbour/dues/', options);
  expect(at.requests.filter((url) => url.includes('workshop'))).toEqual([]);
  await page.getByRole('link', { name: 'Make a house rule' }).click();
  await field(page, 'Sloop, Daily').waitFor();
  return page;
}

async function linkOf(page) {
  await press(page, 'Send');
  await soon(() => field(page, 'The link').inputValue()).toContain('#shared=');
  return field(page, 'The link').inputValue();
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

test('on a phone, a GM changes a price, sees the odds move, and sends it to a player', async () => {
  const page = await enter();
  await field(page, 'Sloop, Daily').fill('12 gp');
  await page.locator('.at-a-glance .shift').waitFor();
  expect(await faults(page)).toEqual([]);
  await press(page, 'Result');
  await soon(() => odds(page)).toMatch(/Can pay .*50% → now 16.67%/);
  expect(await faults(page)).toEqual([]);
  const link = await linkOf(page);
  expect(await faults(page)).toEqual([]);
  expect(at.requests.filter((url) => !url.startsWith(at.site.url))).toEqual([]);

  const player = await tab(link);
  await player.locator('td', { hasText: '12 gp' }).waitFor();
  expect(await player.getByRole('note').first().innerText()).toContain('Not this site’s own rules');
  await player.locator('.calculator-card').click();
  await soon(() => verdict(player)).toContain('16.67%');
  expect(await faults(player)).toEqual([]);
});

test('by keyboard alone', async () => {
  const page = await enter(laptop);
  async function tabTo(target) {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press('Tab');
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reaches ${target}.`);
  }
  await tabTo(field(page, 'Sloop, Daily'));
  await page.keyboard.type('12 gp');
  await soon(() => odds(page)).toContain('16.67%');
  await page.keyboard.press('Control+z');
  await soon(() => field(page, 'Sloop, Daily').inputValue()).toBe('10 gp');
  await tabTo(page.getByRole('button', { name: 'Text', exact: true }));
  await page.keyboard.press('Enter');
  await tabTo(page.locator('.cm-content'));
  expect(await faults(page)).toEqual([]);
  await tabTo(page.getByRole('button', { name: 'Send' }));
  await page.keyboard.press('Enter');
  await field(page, 'The link').waitFor();
});

test('rows, a value and a passage become a folder that `check` and `build` take', async () => {
  const page = await enter(laptop);
  await press(page, 'Remove the row Brig');
  await press(page, 'Add a row to Dues');
  await page.keyboard.type('Cog');
  await page.keyboard.press('Tab');
  await page.keyboard.type('8 gp');
  await field(page, 'Pilot fee').fill('7 gp');
  await press(page, 'Reword Smuggling');
  await field(page, 'The words of Smuggling').fill('Smugglers <img onerror=alert(1)> pay double.');
  await page.locator('.page-preview').getByText('pay double').first().waitFor();
  await press(page, 'Send');
  const folder = testFolder();
  await writeFiles(folder, unzipSync(await downloaded(page, 'Download')));
  expect(await sealawyer(folder, 'check', 'rules')).toMatchObject({ status: 0 });
  await buildSite(join(folder, 'rules'), join(folder, 'site'), '/');
  const { stdout } = await sealawyer(folder, 'odds', 'house-rules/make-port', 'ship=Cog');
  expect(stdout).toContain('50%');
});

test('a slip is named, and nothing can be sent with it', async () => {
  const page = await enter();
  await field(page, 'Sloop, Daily').fill('12 gold');
  await page.locator('.at-a-glance .problem').getByText('gold').waitFor();
  await press(page, 'Send');
  await page.getByText('Mend the error first').waitFor();
});

test('a draft outlives a reload and Back, and two tabs lose nothing', async () => {
  const one = await enter();
  await field(one, 'Sloop, Daily').fill('12 gp');
  await saved(one);
  const two = await tab(one.url());
  await soon(() => field(two, 'Sloop, Daily').inputValue()).toBe('12 gp');
  await Promise.all([field(one, 'Pilot fee').fill('7 gp'), field(two, 'Brig, Daily').fill('25 gp')]);
  const all = (page) =>
    Promise.all(['Sloop, Daily', 'Brig, Daily', 'Pilot fee'].map((name) => field(page, name).inputValue()));
  await soon(() => all(one)).toEqual(['12 gp', '25 gp', '7 gp']);
  await soon(() => all(two)).toEqual(['12 gp', '25 gp', '7 gp']);

  await press(one, 'Undo');
  await soon(() => all(two)).toEqual(['12 gp', '25 gp', '5 gp']);
  await two.reload();
  await soon(() => all(two)).toEqual(['12 gp', '25 gp', '5 gp']);
  await one.goBack();
  await one.getByRole('link', { name: 'Make a house rule' }).click();
  await soon(() => all(one)).toEqual(['12 gp', '25 gp', '5 gp']);
});

test('a tab asks before it is left only while something typed in it is not stored', async () => {
  const page = await enter();
  await field(page, 'Sloop, Daily').fill('12 gp');
  await linkOf(page);
  await press(page, 'Close');
  await saved(page);
  const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

  // As another tab does, in the middle of a slow save: it holds the storage, and has told of the save before.
  await page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.includes('workshop'));
    const store = (await answer(indexedDB.open(name))).transaction('drafts', 'readwrite').objectStore('drafts');
    const [key] = await answer(store.getAllKeys());
    const hold = () => window.isReleased || (store.count().onsuccess = hold);
    hold();
    const heard = new Promise((done) => (new BroadcastChannel(name).onmessage = done));
    new BroadcastChannel(name).postMessage(key);
    await heard;
  });
  expect(await asks()).toBe(false);

  await field(page, 'Sloop, Daily').fill('13 gp');
  await page.locator('.page-preview td', { hasText: '13 gp' }).waitFor({ state: 'attached' });
  expect(await asks()).toBe(true);
  await page.evaluate(() => (window.isReleased = true));
  await saved(page);
  expect(await asks()).toBe(false);
});

test('a file is opened as a link is, and neither touches the drafts of its reader', async () => {
  const page = await enter();
  await field(page, 'Sloop, Daily').fill('12 gp');
  const link = await linkOf(page);
  const buffer = await downloaded(page, 'Save as a file');
  await press(page, 'Close');
  await field(page, 'Sloop, Daily').fill('13 gp');
  await press(page, 'Result');
  await page.locator('.page-preview').locator('td', { hasText: '13 gp' }).waitFor();
  await saved(page);

  await go(page, 'workshop/');
  await field(page, 'Open a file').setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer });
  await page.locator('.reader').locator('td', { hasText: '12 gp' }).waitFor();
  const cutShort = await tab(link.slice(0, -40));
  await cutShort.getByRole('alert').waitFor();
  expect(await faults(cutShort)).toEqual([]);
  await cutShort.locator('.drafts .way').click();
  expect(await field(cutShort, 'Sloop, Daily').inputValue()).toBe('13 gp');
});

test("a stranger's rules stay text, and fetch nothing", async () => {
  const markup = '<img src=x onerror=alert(1)></script><script>alert(2)</script>';
  const rules = `---
title: '${markup}'
ruleset: { title: '${markup}' }
rules: { r: { title: '${markup}', steps: { a: { label: '${markup}', formula: d6 } } } }
---
${markup} [Go](javascript:alert(3)) ![Map](https://pictures.example/map.png) <iframe src="https://frames.example"></iframe>
`;
  const draft = { format: 1, kind: 'own', title: markup, folder: 'theirs', files: { 'index.md': rules } };
  const page = await visit(`workshop/#shared=${deflateSync(JSON.stringify(draft)).toString('base64url')}`);
  await page.locator('.calculator-card').click();
  await soon(() => verdict(page)).toContain('3.5');
  expect(await page.locator('.draft-title').innerText()).toBe(markup);
  expect(await page.locator('.reader :is(img, iframe, a[href^=javascript], script:not([type]))').count()).toBe(0);
  expect(at.requests.filter((url) => !url.startsWith(at.site.url))).toEqual([]);
});

test('the editor completes names, and marks findings', async () => {
  const page = await visit('workshop/', laptop);
  await page.getByRole('button', { name: 'From nothing' }).click();
  await press(page, 'Make the page');
  await page.locator('.cm-content').getByText('Write the rule here').waitFor();
  await page.locator('.cm-content').fill('---\nvalues:\n  harbour_toll: 3\n---\nPay `calc: harbour_tol');
  await page.keyboard.press('Control+Space');
  await page.getByRole('option', { name: 'harbour_toll' }).waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.type('`');
  await page.locator('.cm-lintRange-error').waitFor();
  await page.locator('.remarks').getByText('harbour_toll').waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('l');
  await page.locator('.page-preview').getByText('Pay 3').waitFor();
});

test('a recipe gives a calculator, and a spreadsheet or a folder is checked', async () => {
  const page = await visit('workshop/', laptop);
  await page.getByRole('button', { name: 'From a recipe' }).click();
  await page.locator('dialog option').first().waitFor({ state: 'attached' });
  await press(page, 'Make the page');
  await page.locator('.calculator-card').first().click();
  await soon(() => verdict(page)).toMatch(/\d/);

  await page.getByRole('link', { name: 'All drafts' }).click();
  await page.getByRole('button', { name: 'From a spreadsheet' }).click();
  await page.locator('dialog textarea').fill('d6\tSky\n1-3\tFair\n3-5\tRain\n6\tGale');
  await press(page, 'Make the page');
  await page.locator('.remark.error').getByText(/3/).first().waitFor();

  const folder = join(testFolder(), 'mine');
  await writeFiles(folder, { 'sky.md': '| d6 | Sky |\r\n|-|-|\r\n| 1-2 | Fair |\r\n| 4-5 | Rain |\r\n| 6 | Gale |' });
  await page.getByRole('link', { name: 'All drafts' }).click();
  await field(page, 'Open a folder').setInputFiles(folder);
  await page
    .locator('.remark.error')
    .getByRole('button', { name: /sky\.md/ })
    .waitFor();
});

test('once opened, it works offline', async () => {
  const page = await enter({ ...laptop, serviceWorkers: 'allow' });
  const kept = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name ?? '')).keys()).filter(({ url }) => url.includes('/assets/workshop/'))
        .length;
    });
  const { length } = (await readFile(join(at.site.out, 'sw.js'), 'utf8')).split('\n')[0].match(/assets\/workshop\//g);
  await soon(kept).toBe(length);
  await at.context.setOffline(true);
  await page.reload();
  await field(page, 'Sloop, Daily').fill('12 gp');
  await soon(() => odds(page)).toContain('16.67%');
  await press(page, 'Text');
  await page.locator('.cm-content').getByText('12 gp').waitFor();
});

test('when the site has changed, the GM and the players are told', async () => {
  const page = await enter();
  await field(page, 'Sloop, Daily').fill('12 gp');
  const link = await linkOf(page);
  await saved(page);
  async function publish(text) {
    await writeFiles(at.site.rules, { 'harbour/dues.md': text });
    await buildSite(at.site.rules, at.site.out, '/campaign/rules/');
    await page.reload();
  }
  await publish(dues('11 gp'));
  await page.getByText('the base had 10 gp when you changed it, and now has 11 gp').waitFor();
  await (await tab(link)).getByText('You see them on top of today’s').waitFor();
  await publish(dues().replaceAll('Sloop', 'Yawl'));
  await page.getByText('No longer fits').waitFor();
  await (await tab(link)).getByText('no longer fit the site’s').waitFor();
});
