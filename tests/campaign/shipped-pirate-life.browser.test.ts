import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { faults, field, press, record, siteOf, soon, verdict, words } from '../calculator/browser-support.ts';
import { filesOf, projectRoot } from '../support/files.ts';

const shipped = [...(await filesOf(join(projectRoot, 'rules')))];
const { visit, tab, go, pasteIntoWiki, at } = siteOf(
  Object.fromEntries(
    shipped.flatMap(([path, bytes]) =>
      /^(pirate-life|officers|black-flag)\//.test(path) ? [[path, String(bytes)]] : [],
    ),
  ),
);
const tracker = 'embed/pirate-life/reputation/';
const infamyIn = (within) => field(within, "Crew's Infamy").inputValue();
const card = (page: Page, title: string) => page.getByRole('article', { name: title, exact: true });
const company = "Ship's company";
const shown = (page: Page, title: string, label: string) =>
  card(page, title)
    .locator('.entry-line', { has: page.getByText(label, { exact: true }) })
    .locator('b')
    .first()
    .textContent();

async function story(within, award: number) {
  await field(within, 'What happens').selectOption('story');
  await field(within, 'Infamy from the story').fill(String(award));
  await record(within);
}

async function rollAndRecord(page: Page, face: number) {
  await press(page, 'My dice');
  await press(page, String(face));
  await record(page);
}

test('a long move is folded in the log', async () => {
  const page = await visit('pirate-life/sheets/');
  await page.getByRole('button', { name: /sample/ }).click();
  const move = page.locator('.log li');
  const count = Number.parseInt(await move.locator('summary').innerText());
  expect(await move.locator('p').count()).toBe(0);
  await move.locator('summary').click();
  await soon(() => move.locator('p').count()).toBe(count);
});

describe('no score is lost or mixed', () => {
  test('Infamy gained in two tabs adds up', async () => {
    const [first, second] = [await visit(tracker), await tab(tracker)];
    await story(first, 4);
    await story(second, 1);
    for (const page of [first, second]) await soon(() => infamyIn(page)).toBe('5');
  });

  test('each port keeps its own through Undo', async () => {
    const page = await visit(tracker);
    const earned = () => field(page, 'Infamy earned here').inputValue();
    await rollAndRecord(page, 20);
    await rollAndRecord(page, 12);
    expect(await earned()).toBe('3');
    await field(page, 'Port').fill('Drenchport');
    await press(page, 'Undo');
    await soon(() => infamyIn(page)).toBe('2');
    expect(await earned()).toBe('0');
    await press(page, 'Port Peril');
    expect(await earned()).toBe('2');
  });

  test("a friend's link leaves your Infamy alone", async () => {
    const page = await visit(tracker);
    await story(page, 33);
    await go(page, `${tracker}?infamy=7&disrepute=7&bonus=40`);
    await press(page, 'Roll');
    await press(page, 'Record');
    await page.getByRole('alertdialog').waitFor();
    expect(await infamyIn(await tab(tracker))).toBe('33');
  });

  test('a pasted embed goes on from what was recorded in it', async () => {
    const page = await visit('pirate-life/infamy/#calc-reputation');
    await press(page, 'Embed');
    const wiki = await pasteIntoWiki(await field(page, 'Text to paste').inputValue());
    const frame = page.frameLocator('iframe');
    for (const award of [20, 1]) {
      await page.goto(wiki);
      await story(frame, award);
    }
    expect(await infamyIn(frame)).toBe('21');
  });

  test.each(['pirate-life', 'black-flag'])(
    'in %s a sale uses the Infamy of the tracker, and empties the hold',
    async (id) => {
      const page = await visit(`embed/${id}/reputation/`);
      await story(page, 41);
      await go(page, `embed/${id}/hold/`);
      await record(page);
      await go(page, `embed/${id}/sell-plunder/?ask=60%25`);
      // With the title's +5, DC 30 is met on a 16.
      await soon(() => verdict(page)).toBe('mean 450 gp');
      await rollAndRecord(page, 16);
      await go(page, `${id}/sheets/`);
      await soon(() => shown(page, company, 'Gold')).toBe('600 gp');
      expect(await shown(page, company, 'Plunder')).toBe('3');
    },
  );

  test('a party level that is refused leaves the one on the sheet', async () => {
    const page = await visit('embed/pirate-life/infamy-check/');
    await story(await tab(tracker), 1);
    await field(page, 'Party level').fill('7');
    await press(page, `Save Party level to ${company}`);
    await page.locator('.what-if').waitFor({ state: 'detached' });
    await field(page, 'Party level').selectText();
    await page.keyboard.type('25');
    await page.getByText('cannot be 25').waitFor();
    expect(await field(await tab(tracker), 'Party level').inputValue()).toBe('7');
  });
});

test("the black flag's sample shows each shared number on one sheet", async () => {
  const page = await visit('black-flag/sheets/');
  await press(page, 'Start from the sample');
  await soon(() => shown(page, company, 'Infamy')).toBe('28');
  for (const label of [
    /^Gold$/,
    /^(Points of )?plunder$/i,
    /^Infamy$/,
    /^Day$/,
    /^Hands aboard$/,
    /^(Player characters|PCs in the crew)$/,
  ]) {
    expect(await page.locator('.everything .entry-line .name', { hasText: label }).count(), String(label)).toBe(1);
  }
  expect(await card(page, company).locator('.rule-links a').allTextContents()).toContain('Let days pass');
  expect(await faults(page)).toEqual([]);
});

test("under the black flag the officers read the company's Infamy, even while it is 0", async () => {
  const page = await visit('embed/black-flag/hold/');
  await record(page);
  await go(page, 'embed/black-flag/starting-morale/');
  await page.getByText(`From ${company}`).waitFor();
  expect(await field(page, 'Infamy').inputValue()).toBe('0');
});

describe('what the first release stored', () => {
  const stored = JSON.parse(
    readFileSync(join(projectRoot, 'tests/compatibility/fixtures/storage-0.1/local-storage.json'), 'utf8'),
  );

  async function openWith(address: string, more = {}) {
    // A page without calculators, so that nothing is read before it is all there.
    const page = await visit('');
    const base = new URL(at.site.url).pathname;
    const entries = Object.entries({ ...stored, ...more }).map(([key, text]) => [key.replace(':/', `:${base}`), text]);
    await page.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), entries);
    await go(page, address);
    return page;
  }

  test('is on the sheets, and once only after a reload and in a second tab', async () => {
    const page = await openWith('pirate-life/sheets/');
    const holdsItOnce = (where: Page) =>
      soon(async () => ({
        company: await Promise.all(
          ['Infamy', 'Disrepute', 'Party level', 'Plunder'].map((label) => shown(where, company, label)),
        ),
        ports: await Promise.all(['Port Peril', 'Bloodcove'].map((port) => shown(where, port, 'Infamy earned here'))),
        fatigue: await shown(where, 'Character', 'Fatigue'),
        cards: await where.getByRole('article').count(),
        log: (await words(where.locator('.log li')))
          .flatMap((line) => /Crew's Infamy \d → \d|Plunder aboard 0 → 6/.exec(line) ?? [])
          .sort(),
      })).toEqual({
        company: ['6', '6', '7', '6'],
        ports: ['5', '1'],
        fatigue: 'Exhausted',
        cards: 4,
        log: ["Crew's Infamy 0 → 3", "Crew's Infamy 3 → 5", "Crew's Infamy 5 → 6", 'Plunder aboard 0 → 6'],
      });
    await holdsItOnce(page);
    await page.reload();
    await holdsItOnce(page);
    await holdsItOnce(await tab('pirate-life/sheets/'));

    await story(await tab(tracker), 2);
    await page.reload();
    await soon(() => shown(page, company, 'Infamy')).toBe('8');
  });

  test("gives house rules their own total, before their base's and before a number that was only typed", async () => {
    const page = await openWith('black-flag/sheets/', { 'sealawyer:/black-flag': '[["infamy","45"]]' });
    await soon(() => shown(page, company, 'Infamy')).toBe('3');
    expect(await shown(page, 'Quent', 'Infamy earned here')).toBe('3');
  });

  test('follows a character to her own name', async () => {
    const page = await openWith('pirate-life/sheets/', { 'sealawyer:/pirate-life': '[["hp","45"]]' });
    await press(page, 'Rename or remove Character');
    await field(page, 'Name').fill('Mags');
    await press(page, 'Rename');
    await soon(() => shown(page, 'Mags', 'Fatigue')).toBe('Exhausted');
    expect([await shown(page, 'Mags', 'Maximum hit points'), await card(page, 'Character').count()]).toEqual(['45', 0]);
  });
});
