// fixtures/storage-0.2 holds what that release's pages wrote for the rules of format-2, served at /old/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { field, soon, words } from '../calculator/browser-support.ts';
import { buildAndServe, launchChromium } from '../support/browser.ts';

const fixtures = join(import.meta.dirname, 'fixtures');
const stored = (name) => join(fixtures, 'storage-0.2', name);
const [links, kept] = ['links.json', 'browser.json'].map((name) => JSON.parse(readFileSync(stored(name), 'utf8')));

let site, browser;
beforeAll(async () => {
  [site, browser] = await Promise.all([buildAndServe(join(fixtures, 'format-2/rules'), '/old/'), launchChromium()]);
});
afterAll(() => Promise.all([browser.close(), site.close()]));

async function visit(address, storage = { localStorage: [] }) {
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, ...storage }] };
  const page = await browser.newPage({ serviceWorkers: 'block', storageState });
  await page.goto(site.url + address);
  return page;
}

async function load(address, file) {
  const page = await visit(address);
  await page.locator('input[type=file]').last().setInputFiles(stored(file));
  return page;
}

test.each([
  ['a browser', () => visit('freebooters/sheets/', kept)],
  ['a link', () => visit(links.campaign)],
  ['a file', () => load('freebooters/sheets/', 'campaign.json')],
])('a campaign in %s opens whole', async (_, open) => {
  const page = await open();
  // Of five points, two were sold at 400 gp each. The sale of a third was undone.
  await soon(() => words(page.locator('.tiles b'))).toEqual(['800 gp', '3', '3,800 gp']);
  expect(await page.locator('.log > ol > li').count()).toBe(4);
});

test.each([
  ['a link', () => visit(links.workshop)],
  ['a file', () => load('workshop/', 'draft.json')],
])('house rules in %s open', async (_, open) => {
  const page = await open();
  await soon(() => words(page.locator('.change-list .figures'))).toEqual(['1,000 gp → now 1,500 gp']);
});

test('a draft in a browser opens', async () => {
  const page = await visit('workshop/', kept);
  await page.locator('.drafts .way').click();
  expect(await field(page, 'Plunder value').inputValue()).toBe('1,500 gp');
});
