import type { FrameLocator, Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { bars, faults, field, loadDice, press, record, siteOf, soon, verdict, words } from './browser-support.ts';
import { voyage } from './voyage.ts';

const { at, visit, tab, go, pasteIntoWiki } = siteOf(voyage);
type Within = Page | Locator | FrameLocator;
const value = (within: Within, name: string) => field(within, name).inputValue();
const text = async (within: Within, selector: string) => (await words(within.locator(selector))).join(' | ');

async function gain(within: Within, amount: number) {
  await field(within, 'Gain').fill(String(amount));
  await record(within);
}

async function startShip(page: Page, name: string) {
  await field(page, 'Name of the new ship').fill(name);
  await press(page, 'Start its sheet');
  await page.getByText(`From ${name}`).waitFor();
}

async function rollByHand(within: Within, faces: string) {
  await press(within, 'My dice');
  await field(within, 'Faces rolled').fill(faces);
  await press(within, 'Enter');
}

describe('no score is lost or mixed', () => {
  test.each([
    ['deed', 'Infamy'],
    ['boast', 'Fame'],
  ])('two tabs of %s add up', async (rule, score) => {
    const [first, second] = [await visit(`embed/sea/${rule}/`), await tab(`embed/sea/${rule}/`)];
    await gain(first, 4);
    await gain(second, 1);
    for (const page of [first, second]) await soon(() => value(page, score)).toBe('5');
  });

  test('a tab that has heard nothing still records from the newest state', async () => {
    const first = await visit('embed/sea/deed/');
    await at.context.addInitScript('BroadcastChannel = class { postMessage() {} }');
    const deaf = await tab('embed/sea/deed/');
    await field(deaf, 'Gain').waitFor();
    await gain(first, 4);
    expect(await value(deaf, 'Infamy')).toBe('0');
    await record(deaf);
    expect(await value(deaf, 'Infamy')).toBe('5');
  });

  test("a tab's own address does not outvote the campaign, after a reload or Back", async () => {
    const week = async (page: Page) => press(page, 'Roll').then(() => record(page));
    const first = await visit('sea/port/#calc-week');
    for (let done = 0; done < 2; done++) await week(first);
    expect(first.url()).toContain('week.weeks=2');
    await first.getByRole('link', { name: 'the fighting' }).click();
    const second = await tab('embed/sea/week/');
    for (let done = 0; done < 3; done++) await week(second);
    await first.goBack();
    await week(first);
    expect(await text(first, '.result .step:first-child')).toBe('This week 6');
    await first.reload();
    expect(await value(first, 'Weeks')).toBe('6');
    expect(await first.locator('.what-if').count()).toBe(0);
  });

  test('undo leaves each port its own, and the log says what happened to whom', async () => {
    const page = await visit('embed/sea/boast/');
    await gain(page, 3);
    await field(page, 'Tale').selectOption('Kraken');
    await gain(page, 2);
    expect(await words(page.locator('.tracker li'))).toEqual([
      'New fame: 5 Port: Peril · Tale: Kraken · Gain: 2 Peril: Earned 3 → 5 Fame 3 → 5',
      'New fame: 3 Port: Peril · Tale: Storm · Gain: 3 Peril: Earned 0 → 3 Fame 0 → 3',
    ]);
    await field(page, 'Port').fill('Drenchport');
    await press(page, 'Undo');
    await soon(() => value(page, 'Fame')).toBe('3');
    expect(await value(page, 'Earned')).toBe('0');
    await press(page, 'Peril');
    expect(await value(page, 'Earned')).toBe('3');
    for (const [button, fame] of [
      ['Redo', '5'],
      ['Start afresh', '0'],
      ['Undo', '5'],
    ]) {
      await press(page, button);
      await soon(() => value(page, 'Fame')).toBe(fame);
    }
  });

  test("the enemy's losses and ours are kept apart, through undo too", async () => {
    const page = await visit('embed/sea/losses/');
    await startShip(page, 'Enemy');
    await record(page);
    await field(page, 'Ship').selectOption('New ship…');
    await startShip(page, '<b>Wasp');
    expect(await value(page, 'Crew')).toBe('100');
    await field(page, 'Share').fill('10');
    await record(page);
    expect(await text(page, '.tracker li:first-child')).toBe(
      'Crew left: 90 Ship: <b>Wasp · Share: 10% <b>Wasp: Crew 100 → 90',
    );
    await field(page, 'Ship').selectOption('Enemy');
    await press(page, 'Undo');
    await page.locator('.undone').waitFor();
    expect(await value(page, 'Crew')).toBe('75');
    await field(page, 'Ship').selectOption('<b>Wasp');
    expect(await value(page, 'Crew')).toBe('100');
  });

  test("a friend's link is a what-if, which asks before it is recorded", async () => {
    const page = await visit('embed/sea/boast/');
    await gain(page, 33);
    await go(page, 'embed/sea/boast/?fame=7&gain=2');
    await soon(() => text(page, '.what-if span')).toBe('What if. Your campaign has 33.');
    await press(page, 'Record');
    expect(await text(page, '[role=alertdialog] b')).toBe('Fame 33');
    expect(await value(await tab('embed/sea/boast/'), 'Fame')).toBe('33');
    await record(page, 'Record it anyway');
    expect([await value(page, 'Fame'), await text(page, '.recorded')]).toEqual([
      '9',
      expect.stringContaining('Fame 33 → 9'),
    ]);
  });

  test('a pasted embed goes on from what was recorded in it', async () => {
    const page = await visit('sea/port/#calc-boast');
    await field(page, 'Fame').fill('3');
    await field(page, 'Tale').selectOption('Kraken');
    await press(page, 'Embed');
    const snippet = await value(page, 'Text to paste');
    expect(snippet).toContain('/boast/?tale=Kraken"');
    const frame = page.frameLocator('iframe');
    for (const amount of [20, 1]) {
      await page.goto(await pasteIntoWiki(snippet));
      await gain(frame, amount);
    }
    expect(await value(frame, 'Fame')).toBe('21');

    // The first release wrote the score into the snippet.
    await page.goto(await pasteIntoWiki(snippet.replace('?tale', '?fame=0&tale')));
    await press(frame, 'Record');
    await press(frame, 'Use the campaign’s numbers');
    await record(frame);
    expect(await value(frame, 'Fame')).toBe('22');
  });

  test("a tracker that was renamed has the first release's totals and log", async () => {
    const page = await visit('sea/');
    const log = [{ note: 'Fame 0 → 12', memory: [{ input: 'fame', value: '12' }], wishes: [] }];
    await page.evaluate(
      (moves) => localStorage.setItem('sealawyer:/campaign/rules/sea/brag', moves),
      JSON.stringify(log),
    );
    await go(page, 'embed/sea/boast/');
    await record(page);
    expect(await value(page, 'Fame')).toBe('13');
    expect(await text(page, '.tracker li b')).toBe('New fame: 13 | Fame 0 → 12');
  });

  test('there is one Infamy, and the address gives the answer that the page shows', async () => {
    const page = await visit('sea/port/#calc-deed');
    await gain(page, 45);
    await go(page, 'sea/fight/');
    await go(page, 'sea/port/');
    const sell = page.locator('#calc-sell');
    await sell.getByRole('link').click();
    expect([await verdict(sell), await text(sell, '.mark')]).toEqual(['mean 495 gp', 'From Company | From Company']);
    const copied = page.url();
    await page.evaluate('location.hash = "markets"');
    await field(sell, 'Points').fill('2');
    await page.goBack();
    await soon(async () => page.url()).toContain('sell.points=2');
    await at.context.close();
    expect(await verdict(await visit(copied))).toBe('mean 495 gp');
  });

  test('a number that is refused leaves the remembered one as it was', async () => {
    const page = await visit('embed/sea/sell/');
    const other = await tab('embed/sea/sell/');
    await field(page, 'Party level').fill('7');
    await field(page, 'Party level').blur();
    await soon(() => value(other, 'Party level')).toBe('7');
    await field(page, 'Party level').selectText();
    await page.keyboard.type('2');
    await soon(() => value(other, 'Party level')).toBe('2');
    await page.keyboard.type('5');
    await soon(() => value(other, 'Party level')).toBe('7');
    expect([await value(page, 'Party level'), await text(page, '.problem')]).toEqual([
      '25',
      expect.stringContaining('cannot be 25'),
    ]);
  });
});

describe('a move', () => {
  test('is shown before it is made, told apart from the present, and made once by a double tap', async () => {
    const page = await visit('embed/sea/losses/?ship=Wasp');
    await soon(() => text(page, '.move')).toMatch(/^Would change New ship: Wasp Wasp: Crew 100 → 75$/i);
    const button = page.locator('.record');
    const before = await button.boundingBox();
    await button.dblclick({ delay: 60 });
    await page.getByRole('button', { name: 'Record', exact: true, disabled: false }).waitFor();
    expect(await button.boundingBox()).toEqual(before);
    expect([await value(page, 'Crew'), await page.locator('.tracker li').count()]).toEqual(['75', 1]);
    expect(await text(page, '.recorded')).toMatch(/Recorded.*Crew 100 → 75/i);
    expect(await text(page, '.turn')).toMatch(/^If you record another Crew left 56 Would change Wasp: Crew 75 → 56/i);
    expect(await text(page, '.verdict small')).toBe('Crew left, if recorded');
  });

  test('needs no sheet to be opened, and one that the sheets refuse says why', async () => {
    const page = await visit('embed/sea/sell/');
    expect(await verdict(page)).toBe('mean 45 gp');
    expect(await page.locator('.picker, .mark, .what-if').count()).toBe(0);
    await rollByHand(page, '3');
    await record(page);
    expect([await value(page, 'Plunder'), await text(page, '.result')]).toEqual(['3', 'Takings 40 gp']);
    await field(page, 'Points').fill('9');
    await press(page, 'Roll');
    expect(await text(page, '.refused')).toMatch(/Plunder cannot be −6/);
    await field(page, 'Plunder').fill('12');
    await press(page, 'Save Plunder to Company');
    await page.locator('.what-if').waitFor({ state: 'detached' });
    expect(await value(await tab('embed/sea/sell/'), 'Plunder')).toBe('12');
  });

  test('waits through a reload for its ship to be named, and leads on to the next rule', async () => {
    const page = await visit('sea/fight/#calc-ram');
    const [ram, leak] = [page.locator('#calc-ram'), page.locator('#calc-leak')];
    await field(ram, 'Hull').fill('250');
    await rollByHand(ram, '20 16');
    await page.reload();
    await startShip(page, 'Wasp');
    await record(ram);
    expect(await text(ram, '.recorded')).toMatch(/Wasp: Hull 250 → 214/);
    expect(await faults(page)).toEqual([]);
    await ram.getByRole('link', { name: 'Spring a leak' }).click();
    expect([await value(leak, 'Blow'), await text(leak, '.move')]).toEqual([
      '36',
      expect.stringContaining('Wasp: Leaks 0 → 1'),
    ]);
  });

  test('lasts as long as the page where storage is blocked, and says so', async () => {
    const page = await visit(
      await pasteIntoWiki(
        `<iframe sandbox="allow-scripts allow-forms" height="700" src="${at.site.url}embed/sea/boast/"></iframe>`,
      ),
    );
    const frame = page.frameLocator('iframe');
    for (const amount of [2, 3]) await gain(frame, amount);
    expect(await text(frame, '.tracker')).toMatch(/Fame 5 This browser lets the page keep nothing/);
  });

  test('rolled by hand names the roll that it asks for', async () => {
    const page = await visit('embed/sea/ram/?hull=5');
    await rollByHand(page, '3 4');
    expect(await text(page, '.turn p[role=status]')).toMatch(
      /^Toughness save, Save die: what does the next die of d20 show/,
    );
  });
});

describe('a fight', () => {
  const [win, loss] = [
    [0.9, 0],
    [0, 0.9],
  ];

  test('shows the odds from where it stands, and its button stays put', async () => {
    const page = await visit('sea/fight/#calc-board');
    expect(await verdict(page)).toBe('yes: 81.52%');
    await loadDice(page, ...loss, ...win, ...win, ...win);
    await press(page, 'Roll');
    // A round is won 21 times to 10 lost, so from one behind it is (1 − q) / (1 − q⁴) with q = 10/21.
    expect([await text(page, '.verdict p'), await bars(page)]).toEqual([
      'Won, from here yes: 55.22%',
      ['no 44.78%', 'yes 55.22%'],
    ]);
    const button = page.locator('.verdict .primary');
    const box = (await button.boundingBox())!;
    // The last tap is one too many.
    for (let tap = 0; tap < 4; tap++) {
      await page.mouse.click(box.x + 20, box.y + 20);
      expect(await button.boundingBox()).toEqual(box);
    }
    expect([await text(page, '.verdict p'), await page.locator('.turn .log > li').count()]).toEqual(['Won yes', 5]);
    await page.reload();
    await soon(() => page.locator('.turn .log > li').count()).toBe(5);
    await press(page, 'Start again');
    expect(await verdict(page)).toBe('yes: 81.52%');
  });

  test('survives a reload, a change to the sheets and a slip on an input', async () => {
    const page = await visit('embed/sea/board/?edge=0');
    await verdict(page);
    await loadDice(page, ...win);
    await press(page, 'Roll');
    const standing = [await verdict(page), await text(page, '.log')];
    expect(standing[0]).toBe('yes: 75%');
    const isAsItWas = () => soon(async () => [await verdict(page), await text(page, '.log')]).toEqual(standing);
    await page.reload();
    await isAsItWas();
    await gain(await tab('embed/sea/deed/'), 3);
    await soon(() => text(page, '.what-if span')).toBe('What if. Company has 3.');
    await isAsItWas();
    await press(page, 'Raise Edge');
    await page.reload();
    await press(page, 'Go back to it');
    await isAsItWas();
  });
});

test.each(['light', 'dark'] as const)('in %s, axe finds nothing in what the campaign adds', async (colorScheme) => {
  const page = await visit('embed/sea/losses/', { colorScheme });
  await startShip(page, 'The Very Long Name of a Most Unlucky Merchantman');
  await record(page);
  await press(page, 'Undo');
  await page.locator('.undone').waitFor();
  await field(page, 'Crew').fill('12');
  await press(page, 'Record');
  await page.getByRole('alertdialog').waitFor();
  expect(await faults(page)).toEqual([]);
});
