import { expect, test } from 'vitest';
import { exportedTables } from '../../src/emit/export/export-files.ts';
import { blockingErrors } from '../../src/emit/table-faults.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { buildAndServe, launchChromium } from '../support/browser.ts';
import { compile, harbour, overlay, page, table } from './support.ts';

const files = {
  ...harbour,
  'harbour/map.md': '![The roads](img/roads.png) and [dues](dues.md#dues)',
  'harbour/img/roads.png': 'png',
  'house/index.md': page({ ruleset: { title: 'Our harbour', extends: 'harbour' } }),
  'house/ours/graft.md': page(
    {
      title: 'Graft',
      values: { bribe_dc: 12 },
      tables: { search: { change: 'rows' } },
      sections: { 'Getting caught': { change: 'all' } },
    },
    `${table('Search', 'Roll | Outcome', '20+ | Burnt')}\n## Getting caught\n\nThe [gallows](gallows.md) await.`,
  ),
  'house/ours/gallows.md': 'Rope.',
};
const { rulebook, findings } = compile(files);
const { site, searchRecords, usedFiles, embeds } = renderSite(rulebook, { findings });
const htmlAt = (address) => site.pages.find((one) => one.address === address).html;
const found = (words) => searchRecords.filter(({ html }) => html.includes(words));

test('a base keeps its pages and embeds, and says where it is changed', () => {
  expect(htmlAt('harbour/dues/')).toContain('The stocks await.');
  const notes = [...htmlAt('harbour/dues/').matchAll(/changed in <a href="([^"]*)"/g)].map(([, href]) => href);
  expect(notes).toEqual(
    ['bribes', 'getting-caught', 'dues', 'search'].map((anchor) => `/house/harbour/dues/#${anchor}`),
  );
  expect(htmlAt('harbour/map/')).not.toContain('changed in');
  expect(embeds.flatMap(({ paths }) => paths)).toEqual(
    expect.arrayContaining(['embed/harbour/make-port/index.html', 'embed/house/make-port/index.html']),
  );
});

test('links and pictures lead where they did, within the merged book', () => {
  expect(htmlAt('house/harbour/map/')).toMatch(
    /src="\/files\/house\/harbour\/img\/roads.png".*href="\/house\/harbour\/dues\/#dues"/,
  );
  expect(usedFiles.map(({ path }) => path)).toEqual(['harbour/img/roads.png', 'harbour/img/roads.png']);
  expect(htmlAt('house/harbour/dues/')).toContain('<a href="/house/ours/gallows/">gallows</a>');
});

test('the part of a table that a house rule lists is not rolled on', () => {
  expect(htmlAt('house/harbour/dues/')).toContain('Roll on Search');
  expect(htmlAt('house/ours/graft/')).not.toContain('Roll on');
});

test('a base rolls with its own dice and numbers, whatever house rules make of the same table', () => {
  const base = page(
    {
      ruleset: { title: 'Harbour' },
      values: { toll: 7 },
      tables: { tolls: {} },
      rules: { pass: { steps: { roll: 'd4', gate: 'tolls(roll).gate' } } },
    },
    `${table('Tolls', 'Roll | Gate', '1 | Open', '2+ | Shut')}\n${table('Fines', 'd2 | Pay', '1 | `calc: toll * 6` coins', '2 | Nothing')}`,
  );
  const book = compile(
    { 'harbour/index.md': base },
    overlay('house', 'harbour', {
      values: { toll: { change: 10 } },
      rules: { pass: { change: 'steps', steps: { roll: 'd8' } } },
    }),
  );
  const rolled = renderSite(book.rulebook, { findings: book.findings })
    .embeds.filter(({ kind }) => kind === 'table')
    .map(({ json }) => JSON.parse(json).tables[0].parts[0]);
  const exported = exportedTables(book.rulebook, book.findings).map(([, { roll }]) => roll.parts[0]);
  for (const parts of [rolled, exported]) {
    expect(parts.map(({ dice, entries }) => `${dice[0].formula} ${entries[0].results[0].text}`)).toEqual([
      'd4 Open',
      'd2 42 coins',
      'd8 Open',
      'd2 60 coins',
    ]);
  }
});

test('search has a shared passage once, and a superseded one only with a caveat and outside the campaign', () => {
  const partsOf = ({ html }) => [...html.matchAll(/part\[content\]" content="([^"]*)"/g)].map(([, part]) => part);
  expect(found('Pay on arrival').map(partsOf)).toEqual([['harbour/', 'house/']]);
  for (const words of ['The stocks await', 'DC 15', 'Seized']) {
    expect(found(words).map(partsOf)).toEqual([['harbour/']]);
    expect(found(words)[0].html).toContain('changed in Our harbour');
  }
  expect(found('gallows await').map(({ url }) => url)).toEqual(['/house/harbour/dues/#getting-caught']);
});

test('a fault in a merged table stops the build', () => {
  const book = compile(
    harbour,
    overlay(
      'house',
      'harbour',
      { tables: { search: { change: 'rows', by: 'Outcome' } } },
      table('Search', 'Roll | Outcome', '21+ | Seized'),
    ),
  );
  expect(blockingErrors(book.rulebook, book.findings)).toMatchObject([{ code: 'gap' }]);
});

test('on a phone, the original is a tap away and a calculator compares the odds', { timeout: 120_000 }, async () => {
  const [served, browser] = await Promise.all([buildAndServe(files), launchChromium()]);
  try {
    const tab = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
    await tab.goto(`${served.url}house/`);
    await tab.getByRole('link', { name: 'All house rules' }).click();
    expect(await tab.locator('.changes li').allInnerTexts()).toEqual([
      'Bribe dc is now 12, and was 15.',
      'Search: 20+, Outcome is now Burnt, and was Seized.',
      'The section “Getting caught” is replaced.',
      'The page “gallows” is new.',
    ]);
    await tab.getByRole('link', { name: 'Search: 20+' }).click();
    expect(await tab.locator('td.changed').innerText()).toBe('Burnt');
    await tab.locator('td.changed').click();
    expect(await tab.locator('td.changed').innerText()).toContain('was Seized');
    expect(await tab.getByText('The stocks await.').isVisible()).toBe(false);
    await tab.locator('#getting-caught + details > summary').click();
    expect(await tab.getByText('The stocks await.').isVisible()).toBe(true);

    const shownAfter = () =>
      tab.locator('.calc[title]').evaluate((number) => getComputedStyle(number, '::after').content);
    expect(await shownAfter()).toBe('none');
    await tab.locator('.calc[title]').tap();
    expect(await shownAfter()).toContain('was 15');

    await tab.locator('.calculator-card').click();
    await tab.getByRole('button', { name: 'Before and after' }).click();
    const row = (name) => tab.locator('.comparison tr', { hasText: name }).locator('td').allInnerTexts();
    await expect.poll(() => row('The bribe works')).toEqual(['yes: 40%', 'yes: 55%']);
    expect(await row('Seized')).toEqual(['9%', '0%']);
    expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await tab.goto(`${served.url}house/harbour/map/?make-port.days=7#calc-make-port`);
    await tab.waitForURL(/house\/harbour\/dues\/\?.*make-port.days=7.*#calc-make-port/);

    await tab.goto(`${served.url}embed/house/make-port/`);
    await tab.getByRole('button', { name: 'Roll', exact: true }).click();
    await tab.getByText('Show the working').click();
    await expect.poll(() => tab.locator('main').textContent()).toContain('House rule: Graft');
  } finally {
    await Promise.all([browser.close(), served.close()]);
  }
});
