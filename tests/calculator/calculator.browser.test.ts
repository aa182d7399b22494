import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { bars, faults, field, loadDice, press, record, siteOf, soon, verdict, words } from './browser-support.ts';
import { rulebook } from './rulebook.ts';

const { at, visit, tab, pasteIntoWiki } = siteOf(rulebook);

describe('a calculator', () => {
  test('opens on its page, and gives exact odds as the inputs change', async () => {
    const page = await visit('harbour/trade/');
    expect(at.requests.filter((url) => url.endsWith('.js'))).toEqual([`${at.site.url}assets/page.js`]);
    const sell = page.locator('#calc-sell');
    await sell.getByRole('link').click();
    await press(sell, 'Raise Price asked');
    // DC 15 with +2 needs 13 or more: 8 faces.
    expect(await bars(sell)).toEqual(['400 gp 60%', '450 gp 40%']);
    await press(sell, 'Fractions');
    expect(await bars(sell)).toEqual(['400 gp 60% 3/5', '450 gp 40% 2/5']);
    expect(await words(sell.locator('.summaries button'))).toEqual(['Sold yes: 40%', 'Dc 15']);
    await field(sell, 'Price asked').fill('50');
    expect(await verdict(sell)).toBe('mean 415 gp');
    await sell.getByLabel('Odds of').selectOption('tip');
    expect(await bars(sell)).toEqual(['1 gp 100% 1']);
  });

  test('moves an input that no longer fits, says so, and moves it back', async () => {
    const page = await visit('embed/harbour/sell/?ask=55%25');
    await field(page, 'Port').selectOption('Village');
    expect(await field(page, 'Price asked').inputValue()).toBe('30%');
    expect(await page.getByText('Moved from 55% to 30% to fit.').isVisible()).toBe(true);
    expect(new URL(page.url()).searchParams.get('ask')).toBe('30%');
    await field(page, 'Port').selectOption('Town');
    expect(await field(page, 'Price asked').inputValue()).toBe('55%');
  });

  test('takes dice rolled by hand, and links to the row on its other page', async () => {
    const page = await visit('harbour/trade/?sell.ask=45%25');
    const sell = page.locator('#calc-sell');
    await press(sell, 'My dice');
    await field(sell, 'Faces rolled').fill('21');
    await press(sell, 'Enter');
    expect(await field(sell, 'Faces rolled').evaluate((entry: HTMLInputElement) => entry.validationMessage)).toMatch(
      /1 to 20/,
    );
    await press(sell, '12');
    expect(await words(sell.locator('.result p'))).toEqual(['Gold 400 gp', 'Sold no', 'Dc 15']);
    await press(sell, 'Take back a die');
    await press(sell, '13');
    expect(await words(sell.locator('.result p'))).toContain('Gold 450 gp');
    await sell.getByText('Show the working').click();
    expect(await sell.locator('.steps').innerText()).toContain('13 + 2 >= 15');
    await sell.getByRole('link', { name: 'Town' }).first().click();
    expect(await page.locator('tr:target').innerText()).toMatch(/^Town\s+40%/);
  });

  test('shares the address with its neighbours, and works by keyboard', async () => {
    const page = await visit('harbour/trade/');
    const [sell, moor] = [page.locator('#calc-sell'), page.locator('#calc-moor')];
    await sell.getByRole('link').press('Enter');
    await field(sell, 'Port').waitFor();
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
    await moor.getByRole('link').click();
    expect(await moor.innerText()).toContain('“Days” needs a value');
    await field(moor, 'Days').pressSequentially('12');
    await press(moor, 'Guard');
    await page.reload();
    await soon(() => verdict(moor)).toBe('6.5 gp');
    await soon(() => verdict(sell)).toBe('mean 415 gp');
    expect(await moor.locator('.heading strong').innerText()).toContain('<img src=x');
  });

  test("remembers a player's own number, unless a link gives it", async () => {
    const page = await visit('embed/harbour/sell/');
    await field(page, 'Haggling').fill('12');
    const other = await tab('embed/harbour/sell/');
    await soon(() => field(other, 'Haggling').inputValue()).toBe('12');
    await page.goto(`${at.site.url}embed/harbour/sell/?bonus=4`);
    expect(await field(page, 'Haggling').inputValue()).toBe('4');
    await page.goto(`${at.site.url}embed/harbour/moor/?days=1`);
    await soon(() => page.locator('main').innerText()).toMatch(/Moved from 12 to 10 to fit[^]*Remembered/);
    await page.goto(`${at.site.url}embed/harbour/sell/`);
    expect(await field(page, 'Haggling').inputValue()).toBe('12');
    await press(page, 'Reset Haggling');
    await soon(() => field(other, 'Haggling').inputValue()).toBe('2');
  });

  test('plays a process a round at a time, and states the tail of its length', async () => {
    const page = await visit('embed/harbour/wrestle/');
    expect(await bars(page)).toEqual(['no 18.48%', 'yes 81.52%']);
    await loadDice(page, 0.9, 0, 0, 0.9, 0.9, 0, 0.9, 0);
    await press(page, 'Roll');
    await press(page, 'Next round');
    expect(await words(page.locator('.log summary'))).toEqual([
      'Round 2 Lead 1 → 0 d6 1 6',
      'Round 1 Lead 0 → 1 d6 6 1',
      'Start Lead 0',
    ]);
    await press(page, 'Roll the rest');
    expect(await words(page.locator('.result p'))).toEqual(['Won yes', 'Length 4']);
    await page.getByRole('button', { name: /^Length/ }).click();
    await page.getByText('The list is cut off').waitFor();
  });

  test('keeps one number where an input is both tracked and remembered', async () => {
    const page = await visit('embed/harbour/train/');
    await field(page, 'Haggling').fill('5');
    await record(page);
    for (const rule of ['train', 'sell']) {
      await page.goto(`${at.site.url}embed/harbour/${rule}/`);
      expect(await field(page, 'Haggling').inputValue()).toBe('6');
    }
  });

  test("works out heavy odds in a worker on the site's own pages too", async () => {
    const page = await visit('harbour/trade/?heap.dice=100&heap.sides=40');
    await soon(() => verdict(page)).toBe('mean 2,050');
    await page.goto(`${at.site.url}dice/?roll=100d40`);
    await soon(() => verdict(page)).toBe('mean 2,050');
    expect(page.workers()).toHaveLength(1);
    await page.getByLabel('Dice formula').fill('100d42');
    await soon(() => verdict(page)).toBe('mean 2,150');
    await soon(async () => page.workers().length).toBe(1);
  });

  test('marks the best option, shows ties, and names no winner of a trade-off', async () => {
    const page = await visit('embed/harbour/sell/');
    await soon(() => words(page.locator('.best'))).toEqual(['45% ★ best 420 gp']);
    await field(page, 'Haggling').fill('4');
    expect(await page.locator('.decision').innerText()).toContain('45% or 50%, which tie');
    await press(page, '50%');
    expect(await field(page, 'Price asked').inputValue()).toBe('50%');
    await page.goto(`${at.site.url}embed/harbour/boast/`);
    expect(await words(page.locator('.decision tbody tr'))).toEqual(['0 2.5 0 gp', '1 3.5 1 gp', '2 4.5 2 gp']);
  });
});

describe('a field that is not asked for', () => {
  test('goes back to its default, and so does one that hangs on it', async () => {
    const page = await visit('embed/harbour/haul/');
    await field(page, 'Count hands').check();
    await field(page, 'Hands').fill('80');
    await field(page, 'Bosses').fill('3');
    expect(await verdict(page)).toBe('83');
    await field(page, 'Count hands').uncheck();
    expect([await verdict(page), await page.locator('.field').count()]).toEqual(['50', 2]);
    expect(page.url()).not.toContain('80');
  });

  test('keeps the focus while a number is typed through its default', async () => {
    const page = await visit('embed/harbour/haul/?hands=7');
    await field(page, 'Hands').selectText();
    await page.keyboard.type('500');
    expect([await field(page, 'Hands').inputValue(), await field(page, 'Extra').inputValue()]).toEqual(['500', '0']);
  });
});

describe('before and after house rules', () => {
  async function compared(rule: string) {
    const page = await visit(`cove/harbour/trade/#calc-${rule}`);
    await press(page, 'Before and after the house rules');
    return page.locator('.comparison');
  }

  test('works from the inputs that the form shows, where the default has changed', async () => {
    // The form shows 50%. From a base of 40% that is DC 20, which +2 meets on 18 to 20.
    const comparison = await compared('sell');
    await soon(() => words(comparison.locator('tr'))).toEqual(
      expect.arrayContaining(['Sold yes: 15% yes: 65%', 'Dc 20 10']),
    );
  });

  test('gives each side its own results, where the rule was replaced', async () => {
    const comparison = await compared('boast');
    await soon(() => words(comparison.locator('tbody tr'))).toEqual([
      'Cheers — mean 3.5',
      'Fame mean 2.5 —',
      'Price 0 gp —',
    ]);
    expect(await comparison.innerText()).toContain('“Before” also takes Spent 0.');
  });
});

describe('lists', () => {
  test('have rows to add, change and remove, which the address keeps', async () => {
    const page = await visit('embed/harbour/sneak/');
    await page.getByLabel('Odds of').selectOption('heard');
    await press(page, 'Add to Party');
    await page.keyboard.type('Bo, "the Cat"; jr');
    await field(page, 'Stealth').fill('99');
    expect(await page.getByRole('alert').innerText()).toMatch(/row 2.*cannot be 99/);
    await field(page, 'Stealth').fill('4');
    await field(page, 'Armoured').check();
    // Ann is heard on 1 to 6, and Bo on 1 to 10.
    expect(await bars(page)).toEqual(['0 35% 100%', '1 50% 65%', '2 15% 15%']);
    await press(page, 'Add to Purses');
    await field(page, 'Purses 2').fill('1,200');
    await page.goto(await page.evaluate(() => location.href));
    await press(page, 'Remove Party, row 1');
    expect([await words(page.locator('.row-line')), await verdict(page)]).toEqual([
      ['Bo, "the Cat"; jr Stealth 4 · Armoured'],
      '1,205',
    ]);
    expect(await page.getByRole('button', { name: /^Remove Party/ }).count()).toBe(0);
    expect(await faults(page)).toEqual([]);
  });

  test('take a handful at once, mark the dice that counted, and give finished text', async () => {
    const page = await visit('embed/harbour/pool/');
    await press(page, 'My dice');
    await page.getByText('Hand: what do 3 dice of').waitFor();
    for (const faces of ['625', '1 4 4 6']) {
      await field(page, 'Faces rolled').fill(faces);
      await press(page, 'Enter');
    }
    expect([await words(page.locator('.counted')), await words(page.getByRole('deletion'))]).toEqual([
      ['5', '6', '4', '4', '6'],
      ['2', '1'],
    ]);
    expect(await words(page.locator('.sentence b'))).toEqual(['You find 2 doors, and the best of them is oak.']);
    expect(await faults(page)).toEqual([]);
  });
});

describe('a chart across an input', () => {
  test('gives the mean or the chance of a result for each value, and a tap picks one', async () => {
    const page = await visit('embed/harbour/pool/');
    await page.getByLabel('Chart across').selectOption('size');
    await soon(() => words(page.locator('.across tbody tr'))).toEqual([
      '1 0.33',
      '2 0.67',
      '3 1',
      '4 1.33',
      '5 1.67',
      '6 2',
    ]);
    await press(page, '6');
    expect(await verdict(page)).toBe('mean 2');
    await page.goto(`${at.site.url}embed/harbour/storm/`);
    await page.getByLabel('Chart across').selectOption('strength');
    await page.getByLabel('Chance of').selectOption('Held');
    await soon(() => words(page.locator('.across tbody tr'))).toEqual(expect.arrayContaining(['3 33.33%', '4 66.67%']));
  });

  test('stands beside the same without the house rules', async () => {
    const page = await visit('cove/harbour/trade/#calc-sell');
    await page.getByLabel('Odds of').selectOption('sold');
    await page.getByLabel('Chart across').selectOption('bonus');
    await soon(() => words(page.locator('.across tbody tr'))).toEqual(
      expect.arrayContaining(['−5 0% 30%', '2 15% 65%', '30 100% 100%']),
    );
    expect(await faults(page)).toEqual([]);
  });
});

describe('a link', () => {
  test('keeps working under old names, and ignores what counts clicks', async () => {
    const page = await visit('embed/harbour/flog/index.html?place=hamlet&utm_source=wiki&fbclid=1&theme=dark');
    expect(await verdict(page)).toBe('200 gp');
    expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');
    await page.goto(`${at.site.url}harbour/trade/?flog.place=hamlet#calc-flog`);
    await soon(() => verdict(page)).toBe('200 gp');
  });

  test.each([
    ['bonus=99', /“Haggling” cannot be 99/],
    ['ask=50', /must be a percentage/],
    ['port=Atlantis', /Atlantis/],
    ['prot=Town', /no input called "prot".*Did you mean "port"/],
    ['port=Town&place=Village', /given twice/],
    ['__proto__=1', /no input called/],
  ])('with %s says so and gives no answer', async (query, message) => {
    const page = await visit(`embed/harbour/sell/?${query}`);
    expect(await page.getByRole('alert').innerText()).toMatch(message);
    expect(await page.locator('.odds, .turn, .decision, .primary').count()).toBe(0);
  });
});

describe('on another site', () => {
  test('an embed needs one request, and works out heavy odds in a sandbox without blocking', async () => {
    const address = `${at.site.url}embed/harbour/heap/?dice=100`;
    const page = await visit(
      await pasteIntoWiki(`<iframe sandbox="allow-scripts allow-forms" src="${address}" height="700"></iframe>`),
    );
    const frame = page.frameLocator('iframe');
    const atOnce = await field(frame, 'Sides').evaluate(async (entry: HTMLInputElement) => {
      entry.value = '41';
      entry.dispatchEvent(new Event('input'));
      await Promise.resolve();
      return document.querySelector('.verdict b')!.textContent;
    });
    expect(atOnce).toBe('…');
    await field(frame, 'Sides').fill('40');
    await soon(() => verdict(frame)).toBe('mean 2,050');
    expect((await bars(frame)).length).toBeLessThan(20);
    await field(frame, 'Dice thrown').fill('1000');
    await field(frame, 'Sides').fill('1000');
    expect(await frame.getByRole('alert').innerText()).toMatch(/limit.*Lower “Dice thrown” or “Sides”/);
    expect(await frame.locator('footer code').innerText()).toBe(`${at.site.url}harbour/trade/#calc-heap`);
    expect(at.requests.filter((url) => url.startsWith('http'))).toEqual([page.url(), address]);
  });

  test('an element or a frame that names nothing says so in a few lines', async () => {
    const page = await visit(
      await pasteIntoWiki(`<script src="${at.site.url}assets/embed.js"></script>
        <sealawyer-calculator rule="harbour/<b>sail" theme="dark"></sealawyer-calculator>
        <sealawyer-table table="harbour/events/table-tides"></sealawyer-table>
        <iframe sandbox="allow-scripts allow-forms" src="${at.site.url}embed/harbour/100%/"></iframe>`),
      { serviceWorkers: 'allow' },
    );
    const frames = ['sealawyer-calculator', 'sealawyer-table', 'body >'].map((tag) =>
      page.frameLocator(`${tag} iframe`),
    );
    expect(await Promise.all(frames.map((frame) => words(frame.locator('body'))))).toEqual(
      ['harbour/<b>sail', 'harbour/events/table-tides', 'harbour/100%'].map((name) => [
        `There is no calculator or roll table called ${name}. It may have been renamed or removed. Find it in the rules`,
      ]),
    );
    expect(await frames[0]!.locator('html').evaluate((root) => getComputedStyle(root).colorScheme)).toBe('dark');
    await soon(async () => (await page.locator('sealawyer-calculator').boundingBox())!.height).toBeLessThan(200);
    await page.waitForLoadState('networkidle');
    expect(at.context.serviceWorkers()).toEqual([]);
  });

  test("the dialog's frame fits, and its elements share a page, keep their looks and send results", async () => {
    const page = await visit('harbour/trade/?sell.ask=45%25');
    await press(page, 'Embed');
    const snippet = () => field(page, 'Text to paste').inputValue();
    await page.frameLocator('dialog iframe').locator('.verdict b').waitFor();
    await soon(() => page.frameLocator('dialog iframe').locator('.working').count()).toBe(0);
    const preview = () =>
      page
        .frameLocator('dialog iframe')
        .locator('html')
        .evaluate((root) => root.offsetHeight);
    await soon(async () => Number(/height="(\d+)"/.exec(await snippet())![1]) - (await preview())).toBeGreaterThan(200);
    const frameSnippet = await snippet();
    await press(page, 'Custom element');
    const calculator = await snippet();
    await page.goto(`${at.site.url}harbour/events/`);
    await press(page, 'Embed Weather');
    await press(page, 'Custom element');
    const table = (await snippet()).split('\n')[1];

    await page.goto(await pasteIntoWiki(frameSnippet));
    await press(page.frameLocator('iframe'), 'Roll');
    expect(await page.frames()[1]!.evaluate('document.documentElement.offsetHeight <= innerHeight')).toBe(true);

    const hostile =
      '<style>iframe, button, div, p { display: none !important } * { color: red; font-size: 60px }</style>';
    const listener =
      '<script>results = []; addEventListener("sealawyer-result", (event) => results.push(event.detail))</script>';
    const second = '<sealawyer-calculator rule="harbour/moor" inputs="days=4"></sealawyer-calculator>';
    await page.goto(await pasteIntoWiki(`${hostile}${listener}${calculator}${second}${table}`));
    await soon(() => page.evaluate('results.length')).toBe(1);
    await press(page.frameLocator('iframe >> nth=0'), 'Roll');
    await press(page.frameLocator('iframe >> nth=2'), 'Roll d6');
    await soon(() => page.evaluate('results')).toMatchObject([
      { rule: 'harbour/moor', inputs: { days: 4 }, values: { fee: 2 } },
      { rule: 'harbour/sell', inputs: { ask: '45%' }, values: { dc: 15 }, faces: [expect.any(Number)] },
      { table: 'harbour/events/table-weather', rolls: [{ total: expect.any(Number) }] },
    ]);
    for (const frame of page.frames().slice(1)) {
      await frame.frameElement().then((element) => element.scrollIntoViewIfNeeded());
      await soon(() => frame.evaluate('Math.abs(innerHeight - document.documentElement.offsetHeight) < 3')).toBe(true);
    }
  });
});

describe('a roll table', () => {
  const block = (page: Page, title: string) => page.locator('.table-block', { has: page.locator(`#table-${title}`) });
  const chances = (within: Locator) =>
    within.locator('td[data-chance]').evaluateAll((cells) => cells.map((cell) => cell.dataset.chance));

  test('shows true chances, lights the row, and rolls on by name or by link', async () => {
    const page = await visit('harbour/events/');
    const quay = block(page, 'quay');
    expect(await chances(quay)).toEqual(['41.7%', '16.7%', '41.7%']);
    await loadDice(page, 0.5, 0.99, 0.99, 0.3);
    await press(quay, 'Roll 2d6');
    await soon(() => words(quay.locator('.roll'))).toEqual([
      '7 2d6 Roll on the Weather table',
      '6 d6 Then, on Weather Fog <b>',
    ]);
    expect(await words(quay.locator('tr.lit td:first-child'))).toEqual(['7']);
    await press(quay, 'Roll 2d6');
    await soon(() => words(quay.locator('.roll'))).toContain('2 d4 Then, on Strangers Name Bo Trade Pilot');
    expect(await block(page, 'weather').innerText()).toContain('d6 is inferred');
    expect(await block(page, 'faulty').innerText()).toMatch(/fault/i);
    expect(await block(page, 'faulty').getByRole('button').count()).toBe(0);
  });

  test('asks for a modifier or a die, and rolls columns apart', async () => {
    const page = await visit('harbour/events/');
    await block(page, 'search').getByLabel('modifier').fill('5');
    await soon(() => chances(block(page, 'search'))).toEqual(['35%', '35%', '30%']);
    await block(page, 'gangs').getByLabel('What to roll').selectOption('d6');
    await soon(() => chances(block(page, 'gangs'))).toEqual(['66.7%', '33.3%']);
    await page.goto(`${at.site.url}harbour/people/`);
    await loadDice(page, 0, 0.99);
    await press(page, 'Roll each column');
    await soon(() => words(page.locator('.lit'))).toEqual(['Ada', 'Spy']);
  });

  test('rolls no column apart from the row that it describes', async () => {
    const page = await visit('harbour/hurts/');
    expect(await words(page.locator('.roller .controls'))).toEqual(Array(4).fill('Roll d4 Embed'));
  });

  test('shows the chances for the modifier in its field, after Back too', async () => {
    const page = await visit('harbour/events/');
    await block(page, 'search').getByLabel('modifier').fill('5');
    await page.goto(`${at.site.url}harbour/people/`);
    await page.goBack();
    expect(await block(page, 'search').getByLabel('modifier').inputValue()).toBe('');
    expect(await chances(block(page, 'search'))).toEqual(['60%', '35%', '5%']);
  });

  test('with two ways rolls in the column that is picked', async () => {
    const page = await visit('harbour/war/');
    await page.getByLabel('What to roll').selectOption({ index: 1 });
    await loadDice(page, 0.99);
    await press(page, 'Roll');
    await soon(() => words(page.locator('.lit'))).toEqual(['5–6', 'Taken']);
  });

  test('stands alone, also at the old address of its page, and refuses what it cannot take', async () => {
    const page = await visit('embed/harbour/happenings/table-search.html?modifier=5&utm_medium=x');
    expect(await chances(page.locator('main'))).toEqual(['35%', '35%', '30%']);
    expect(at.requests).toHaveLength(1);
    await page.goto(`${at.site.url}embed/harbour/events/table-search.html?modifier=lots`);
    expect(await page.locator('.problem').innerText()).toContain('modifier=lots');
    expect(await page.locator('.primary').isVisible()).toBe(false);
  });
});

test('dice in prose roll with a tap, and lead to their odds', async () => {
  const page = await visit('harbour/trade/');
  await loadDice(page, 0.99, 0);
  await press(page, '2d6 + 3');
  await soon(() => words(page.locator('.dice-slip .total'))).toEqual(['10']);
  await page.getByRole('link', { name: 'Odds' }).click();
  await soon(() => bars(page)).toContain('10 16.67% 58.33%');
  await page.goto(`${at.site.url}dice/?roll=2d6+3`);
  await soon(() => verdict(page)).toBe('mean 10');
  await press(page, 'd20 + 5 >= 15');
  expect(await verdict(page)).toBe('yes: 55%');
  await page.getByLabel('Dice formula').fill('2d6 +');
  expect(await page.locator('.problem').count()).toBe(1);
});

describe('the dice page', () => {
  test('compares formulas exactly, at least and at most', async () => {
    const page = await visit('dice/?roll=2d6');
    await press(page, 'At most');
    expect(await bars(page)).toContain('4 8.33% 16.67%');
    await press(page, 'Compare with another');
    await page.keyboard.type('d4 * 3');
    await page.reload();
    const row = async (result: string) =>
      (await words(page.locator('tbody tr'))).find((line) => line.startsWith(`${result} `));
    await soon(() => row('7')).toBe('7 16.67% 0%');
    await press(page, 'At least');
    expect(await row('7')).toBe('7 58.33% 50%');
    await press(page, 'At most');
    expect([await row('2'), await row('10')]).toEqual(['2 2.78% 0%', '10 91.67% 75%']);
    expect(await page.locator('.plot polyline').count()).toBe(2);
    expect(await faults(page)).toEqual([]);
    await press(page, 'Remove formula 1');
    await page.getByLabel('Dice formula').fill('5d10>=7');
    await page.getByText('5d10cs>=7').waitFor();
  });

  test.each(['2 d6', 'd% - 3 + d6'])('is in the menu, and has %s after a reload', async (formula) => {
    const page = await visit('harbour/trade/');
    await press(page, 'Pages');
    await page.getByRole('link', { name: 'Dice', exact: true }).click();
    await page.getByLabel('Dice formula').fill(formula);
    await page.reload();
    expect(await page.getByLabel('Dice formula').inputValue()).toBe(formula);
  });

  test.each([
    ['banana', /“banana” is not something that can be rolled. Try something like 2d6/],
    ['d20 adv', /d20 with advantage/],
    ['roll 2d6', /Write the roll alone: 2d6/],
    ['2d6 gp', /“gp” is not something/],
  ])("answers %s in a player's words", async (formula, message) => {
    const page = await visit(`dice/?roll=${encodeURIComponent(formula)}`);
    expect(await page.locator('.problem').innerText()).toMatch(message);
    expect(await page.locator('.problem').innerText()).not.toMatch(/declare|unit|index.md/i);
  });
});

test.each(['light', 'dark'] as const)('in %s, axe finds nothing and nothing scrolls sideways', async (colorScheme) => {
  const page = await visit('harbour/trade/?sell.ask=45%25&tab.drinks=1&wrestle.edge=0&moor.days=99', {
    colorScheme,
    reducedMotion: 'reduce',
  });
  await press(page.locator('#calc-sell'), 'Roll');
  await page.locator('#calc-sell').getByText('Show the working').click();
  await press(page.locator('#calc-wrestle'), 'My dice');
  await press(page, 'Record');
  await press(page, '2d6 + 3');
  await page.locator('.dice-slip .total').waitFor();
  expect(await faults(page)).toEqual([]);
  await press(page.locator('#calc-sell'), 'Embed');
  expect(await faults(page)).toEqual([]);
  for (const address of [
    'harbour/events/',
    'embed/harbour/events/table-quay.html',
    'embed/harbour/wrestle/',
    'dice/?roll=100d6',
  ]) {
    await page.goto(at.site.url + address);
    await page.locator('.primary').first().click();
    await page.locator('.roll, .turn').first().waitFor();
    expect(await faults(page), address).toEqual([]);
  }
});
