import { readdirSync, readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { faults, field, loadDice, press, record, siteOf, soon, words } from '../calculator/browser-support.ts';

const folder = new URL('../../rules/broadsides/', import.meta.url);
const { visit, go } = siteOf(
  Object.fromEntries(
    readdirSync(folder).map((file) => [`broadsides/${file}`, readFileSync(new URL(file, folder), 'utf8')]),
  ),
);

async function withSample() {
  const page = await visit('broadsides/');
  await page.getByRole('link', { name: 'See a sample' }).click();
  await press(page, 'Start from this sample');
  await page.getByRole('button', { name: 'Rename or remove Sea Wasp' }).waitFor();
  return page;
}

async function expectTiles(page: Page, ship: string, tiles: string[]) {
  await go(page, 'broadsides/sheets/');
  const card = page.getByRole('article', { name: ship, exact: true });
  await soon(() => words(card.locator('.tiles .entry-line'))).toEqual(expect.arrayContaining(tiles));
}

async function openFromSheet(page: Page, ship: string, rule: string) {
  const card = page.getByRole('article', { name: ship, exact: true });
  await card.getByText('Rules that change it').click();
  await card.getByRole('link', { name: rule }).click();
}

const follow = (within: Locator, title: string) => within.getByRole('link', { name: `Next ${title}` }).click();

test('a volley by hand names the Toughness save, and leads on to all that the hit costs', async () => {
  const page = await withSample();
  await openFromSheet(page, 'Sea Wasp', 'Fire a volley');
  const [volley, track, hit] = ['volley', 'damage-track', 'hull-hit'].map((rule) => page.locator(`#calc-${rule}`));
  await field(volley, 'Target').selectOption('Fat Heron');
  await press(volley, 'My dice');
  await press(volley, '15');
  await soon(() => words(volley.locator('.turn p[role=status]'))).toEqual([
    expect.stringMatching(/^Toughness save, Save die: what/),
  ]);
  await press(volley, '7');
  await record(volley);
  await follow(volley, 'Damage track');
  await press(track, 'Record');
  await follow(track.getByRole('status'), 'A hit to the hull');
  await loadDice(page, 0.9);
  await press(hit, 'Roll');
  await record(hit);
  await expectTiles(page, 'Fat Heron', ['Status Leaking', 'Hull Disabled', 'Toughness 9', 'Crew left 18']);
  await openFromSheet(page, 'Sea Wasp', 'Next round');
  await press(page.locator('#calc-pass-rounds'), 'Record');
  await page.locator('.recorded', { hasText: 'wait 8 → 7' }).waitFor();
});

test("a ship's numbers are folded until one is a what-if, and empty guns lead nowhere", async () => {
  const page = await withSample();
  await go(page, 'embed/broadsides/volley/?ship=Sea+Wasp&target=Fat+Heron');
  await page.locator('summary', { hasText: /From Sea Wasp and Fat Heron.*Commander bonus: 3/ }).waitFor();
  expect(await field(page, 'Commander bonus').isVisible()).toBe(false);
  expect(await faults(page)).toEqual([]);
  await loadDice(page, 0.9, 0, 0.9, 0);
  await press(page, 'Roll');
  await record(page);
  await press(page, 'Roll');
  await page.getByText('Those guns are still being loaded.').waitFor();
  expect(await page.locator('.turn .onward').count()).toBe(0);

  await go(page, 'embed/broadsides/volley/?ship=Sea+Wasp&target=Fat+Heron&commander=9');
  await page.getByText('Sea Wasp has 3.').waitFor();
});

test('Undo on the damage track, after changing ships, leaves each ship her own', async () => {
  const page = await withSample();
  await go(page, 'embed/broadsides/damage-track/?ship=Fat+Heron&result=Dying');
  await record(page);
  await press(page, 'Record');
  await page.locator('.recorded', { hasText: 'added Dead' }).waitFor();
  await press(page, 'Sea Wasp');
  await press(page, 'Undo');
  await page.getByRole('button', { name: 'Redo' }).waitFor();
  await expectTiles(page, 'Sea Wasp', ['Status Afloat', 'Hull Sound']);
  await expectTiles(page, 'Fat Heron', ['Status Afloat', 'Hull Dying']);
});

test("the enemy's crew losses do not become your own", async () => {
  const page = await withSample();
  await go(page, 'embed/broadsides/crew-losses/?ship=Fat+Heron&result=Dying');
  await record(page);
  await field(page, 'Ship').selectOption('Sea Wasp');
  await field(page, 'Damage result').selectOption('Wounded');
  await press(page, 'Record');
  await page.locator('.recorded', { hasText: 'Sea Wasp' }).waitFor();
  await expectTiles(page, 'Sea Wasp', ['Crew left 54', 'Crew quality Superior']);
  await expectTiles(page, 'Fat Heron', ['Crew left 12', 'Crew quality Rabble']);
});
