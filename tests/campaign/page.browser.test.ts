import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { newCampaign, readCampaign, writeCampaign } from '../../src/runtime.ts';
import { faults, field, press, record, siteOf, soon, words } from '../calculator/browser-support.ts';
import { freebooters, pageOf, played } from './support.ts';
import { rulesOf } from '../support/rules.ts';

const { company, ship } = freebooters.sheets;
const front = {
  ...freebooters,
  sheets: {
    company: { ...company, sample: { gold: '50 gp' } },
    ship: {
      ...ship,
      fields: { ...ship.fields, hands: { each: { name: 'text', pay: '1 gp' } } },
      sample: { Gull: { hands: [{ name: 'Ann' }] } },
    },
  },
};
const rules = rulesOf(pageOf(front));
const { at, visit, tab, go } = siteOf({ 'test/index.md': pageOf({ ruleset: { units: { gp: 1 } }, ...front }) });

const card = (page: Page, title: string) => page.getByRole('article', { name: title, exact: true });
const tile = (page: Page, title: string, label: string) =>
  card(page, title).locator('.tiles .entry-line', { hasText: label });
const shown = async (page: Page, title: string, label: string) =>
  (await words(tile(page, title, label).locator('b')))[0];

async function edit(page: Page, title: string, label: string, text: string) {
  await tile(page, title, label).click();
  await field(card(page, title), label).fill(text);
  await press(page, 'Save');
}

async function saved(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save to a file' }).first().click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

const load = (page: Page, text: string | Buffer) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function sharedLink(page: Page) {
  await press(page, 'Share a link');
  return field(page, 'Link').inputValue();
}

describe('the sheets', () => {
  test('a sample is only read until it is taken, and then every number can be changed', async () => {
    const page = await visit('test/');
    await page.getByRole('link', { name: 'See a sample' }).click();
    await soon(() => shown(page, 'Company', 'Gold')).toBe('50 gp');
    expect(await page.locator('button.entry-line').count()).toBe(0);
    await press(page, 'Start from this sample');
    await edit(page, 'Company', 'Plunder', '2');
    await soon(() => shown(page, 'Company', 'Worth')).toBe('2,050 gp');
    await edit(page, 'Gull', 'Hull', '901');
    await page.getByText('cannot be 901').waitFor();
    expect(await faults(page)).toEqual([]);
    await page.reload();
    await soon(() => shown(page, 'Gull', 'Hull')).toBe('300');
    expect(await words(card(page, 'Gull').locator('.glance td'))).toEqual(['Ann', '1 gp']);
    await card(page, 'Gull').getByRole('link', { name: 'Ram' }).click();
    expect(new URL(page.url()).search).toContain('ram.rammer=Gull');
  });

  test('an edit does not write over what another tab has done meanwhile, and a double tap undoes one move', async () => {
    const [first, second] = [await visit('test/sheets/'), await tab('test/sheets/')];
    await tile(first, 'Company', 'Plunder').click();
    await field(first, 'Plunder').fill('9');
    await edit(second, 'Company', 'Plunder', '4');
    await soon(() => shown(first, 'Company', 'Plunder')).toBe('4');
    await press(first, 'Save');
    await first.getByText('Meanwhile this has become 4').waitFor();
    await press(first, 'Save');
    await soon(() => shown(second, 'Company', 'Plunder')).toBe('9');
    await first.getByRole('button', { name: 'Undo' }).dblclick();
    await soon(() => words(first.locator('.log li b'))).toEqual([
      'Undone: Edited Company',
      'Edited Company',
      'Edited Company',
    ]);
  });

  test('names that players type stay text, through a link too', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const page = await visit('test/sheets/');
    await press(page, 'Add: ship');
    await field(page, 'Name of the ship').fill(name);
    await press(page, 'Add');
    await card(page, name).waitFor();
    const other = await tab(await sharedLink(page));
    await other.getByText('It is the same as yours').waitFor();
    expect(await other.locator('img').count()).toBe(0);
    await go(other, other.url().slice(0, -12));
    await other.getByText('This link is damaged').waitFor();
  });
});

describe('carrying', () => {
  const campaign = played(rules, [['loot', { points: 4 }]]);

  test('a copy that has gone another way is kept beside ours, and a bad file changes nothing', async () => {
    const page = await visit('test/sheets/');
    await load(page, writeCampaign(campaign));
    await press(page, 'Keep it on this device');
    await edit(page, 'Company', 'Plunder', '5');
    await soon(() => shown(page, 'Company', 'Plunder')).toBe('5');
    for (const [text, reason] of [
      [writeCampaign(campaign).slice(0, -9), 'damaged'],
      [writeCampaign({ ...campaign, format: 2 }), 'newer Sealawyer'],
      [Buffer.from([0x7b, 0xe9, 0x7d]), 'UTF-8'],
    ]) {
      await load(page, text);
      await page.getByRole('alert').getByText(reason).waitFor();
    }
    await load(page, writeCampaign(played(rules, [['loot', { points: 3 }]], campaign)));
    await soon(() => words(page.locator('.banner td'))).toEqual(['Plunder', '5', '7']);
    await press(page, 'Open it beside mine');
    await page.locator('.picker select').selectOption({ label: 'Campaign (2 moves)' });
    await soon(() => shown(page, 'Company', 'Plunder')).toBe('5');
    await saved(page);
    await page.getByText('Last saved to a file').waitFor();
  });

  test.each([
    [
      'lets the page keep nothing',
      `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }`,
    ],
    ['has no room left', `IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError'); }`],
  ])('where the browser %s, play goes on and the file is offered', async (reason, script) => {
    const page = await visit('test/');
    await at.context.addInitScript(script);
    await go(page, 'test/sheets/');
    await edit(page, 'Company', 'Plunder', '3');
    await page.getByText(reason).waitFor();
    await edit(page, 'Company', 'Gold', '8');
    await soon(() => shown(page, 'Company', 'Worth')).toBe('3,008 gp');
    expect(rules.sheets(readCampaign(await saved(page))).company.worth).toBe(3008);
  });

  test('what cannot be read is not written over', async () => {
    const page = await visit('test/sheets/');
    await edit(page, 'Company', 'Plunder', '3');
    await soon(() => shown(page, 'Company', 'Plunder')).toBe('3');
    const heads = (spoil: boolean) =>
      page.evaluate(async (spoils) => {
        const result = (request) => new Promise<never>((done) => (request.onsuccess = () => done(request.result)));
        const [{ name }] = await indexedDB.databases();
        const store = (await result(indexedDB.open(name))).transaction('heads', 'readwrite').objectStore('heads');
        const [head] = await result(store.getAll());
        if (spoils) await result(store.put({ ...head, state: { papers: 'spoilt' } }));
        return (await result(store.getAll())).map(({ state }) => state.papers);
      }, spoil);
    await heads(true);
    await page.reload();
    await edit(page, 'Company', 'Gold', '8');
    await page.getByText('cannot be read').waitFor();
    await soon(() => shown(page, 'Company', 'Gold')).toBe('8 gp');
    expect(await heads(false)).toEqual(['spoilt']);
  });
});

test('no move is lost or applied twice, whatever tabs, reloads, links, files, renames and undo come between', async () => {
  const action = fc.record({
    kind: fc.constantFrom(
      'loot',
      'loot',
      'race',
      'undo',
      'redo',
      'reload',
      'rename',
      'old link',
      'old file',
      'longer file',
    ),
    tab: fc.constantFrom(0, 1),
  });
  const [actions] = await fc.sample(fc.array(action, { minLength: 45, maxLength: 45 }), { seed: 14, numRuns: 1 });
  const tabs = [await visit('test/sheets/'), await tab('test/sheets/')];
  const calculators = [await tab('embed/test/loot/?points=1'), await tab('embed/test/loot/?points=10')];
  await load(tabs[0], writeCampaign(rules.edit(newCampaign(), 'ship', {}, 'Ship 0')));
  await press(tabs[0], 'Keep it on this device');
  const [oldFile, oldLink] = [await saved(tabs[0]), await sharedLink(tabs[0])];

  // The model: what the sheets were after each move, and where undo has left us among those.
  let [history, position, moves] = [[{ plunder: 0, ship: 'Ship 0' }], 0, 1];
  const move = (change) => {
    history = [...history.slice(0, position + 1), { ...history[position], ...change }];
    [position, moves] = [position + 1, moves + 1];
  };
  const loot = (points) => move({ plunder: history[position].plunder + points });
  for (const { kind, tab: which } of actions) {
    const page = tabs[which];
    if (kind === 'loot') await record(calculators[which]).then(() => loot([1, 10][which]));
    if (kind === 'race') {
      await Promise.all(calculators.map((calculator) => record(calculator)));
      for (const { inputs } of readCampaign(await saved(page)).moves.slice(-2)) loot(inputs.points);
    }
    if ((kind === 'undo' && position > 0) || (kind === 'redo' && position < history.length - 1)) {
      await page.waitForTimeout(400);
      await press(page, kind === 'undo' ? 'Undo' : 'Redo');
      [position, moves] = [position + (kind === 'undo' ? -1 : 1), moves + 1];
    }
    if (kind === 'reload') await Promise.all([page.reload(), calculators[which].reload()]);
    if (kind === 'rename') {
      await press(page, `Rename or remove ${history[position].ship}`);
      await field(page, 'Name').fill(`Ship ${moves}`);
      await press(page, 'Rename');
      move({ ship: `Ship ${moves}` });
    }
    if (kind === 'old link' || kind === 'old file') {
      await (kind === 'old link' ? go(page, oldLink) : load(page, oldFile));
      await page.getByText(/older copy|the same as yours/).waitFor();
      await press(page, 'Close');
    }
    if (kind === 'longer file') {
      await load(page, writeCampaign(played(rules, [['loot', { points: 100 }]], readCampaign(await saved(page)))));
      await press(page, 'Continue mine with it');
      loot(100);
    }
    for (const each of tabs) {
      await soon(() => shown(each, 'Company', 'Plunder')).toBe(history[position].plunder.toLocaleString('en'));
      await card(each, history[position].ship).waitFor();
    }
  }
  const campaign = readCampaign(await saved(tabs[0]));
  expect([campaign.moves.length, rules.sheets(campaign).company.plunder]).toEqual([moves, history[position].plunder]);
}, 400_000);
