import { describe, expect, test } from 'vitest';
import { entriesIn, rollOn, rollText } from '../../site/dice/roll-table.ts';
import { checkRulebook } from '../../src/checks/all.ts';
import { exportedTables, exportFiles } from '../../src/emit/export/export-files.ts';
import { waysToRoll } from '../../src/emit/roll-tables/roll-ways.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { furtherRolls } from '../../src/render/roll-tables/roll-again.ts';
import { keyed, table } from '../checks/plain-support.ts';
import { compiled } from './support.ts';

const rollersOf = (page, others = {}) =>
  renderSite(compiled({ 'a.md': page, ...others })).embeds.map(({ json }) => JSON.parse(json));

function roll(data, { modifier = 0, ...wish } = {}) {
  const [part] = data.tables[0].parts;
  return rollOn(data, { part, die: part.dice[0], modifier }, wish);
}

/** All that the first table gives in so many rolls that nothing is likely to be missed. */
function outcomes(page, others?, wish?) {
  const [data] = rollersOf(page, others);
  return [...new Set(Array.from({ length: 600 }, () => rollText(roll(data, wish))))].sort();
}

function ways(page) {
  const [part] = rollersOf(page)[0].tables[0].parts;
  return part.entries.map(({ intervals }) => waysToRoll(part.dice[0], intervals));
}

describe('a result rolls through', () => {
  test('"roll twice" gives two others', () => {
    expect(outcomes(table('d3 | Woe', '1 | Fog', '2 | Rot', '3 | Roll twice'))).toEqual([
      'Fog',
      'Roll twice\nFog\nRot',
      'Roll twice\nRot\nFog',
      'Rot',
    ]);
    expect(outcomes(table('d2 | Woe', '1 | Fog', '2 | Roll twice'))).toEqual(['Fog', 'Roll twice\nFog\nFog']);
  });

  test.each([
    ['Two squalls meet. Roll twice more, rerolling any 8.', 2],
    ['Roll three times on this table and combine', 3],
    ['Reroll', 1],
    ['Roll again, ignoring 20', 1],
    ['Tira dos veces', 2],
    ['Roll twice and take the better', undefined],
    ['Roll again every hour', undefined],
    ['Foes must roll twice.', undefined],
    ['Roll 2d6', undefined],
    ['Roll 2 dice for damage', undefined],
  ])('"%s" asks for %s', (text, times) => {
    expect(furtherRolls(text, false)).toBe(times);
  });

  test('another table, as often as it says', () => {
    const page = `${table('d2 | Net', '1-2 | Roll twice on Shells', '- | x')}\n## Shells\n\n${table('d2 | Shell', '1 | Clam', '2 | Clam')}`;
    expect(outcomes(page)).toEqual(['Roll twice on Shells\nClam\nClam']);
  });

  test('dice that say how many', () => {
    expect(outcomes(table('d2 | Met', '1 | 1d2+1 crabs', '2 | A gaff (d8)'))).toEqual([
      '2 (1d2+1) crabs',
      '3 (1d2+1) crabs',
      'A gaff (d8)',
    ]);
  });

  test("Dice Roller's references, to a whole row or one column of any table", () => {
    const page = table('dice: 1d2 | Crew', '1 | Old `dice: [[b^hands]]\\|Name`', '2 | `dice: 2[[b#^hands]]\\|Post`');
    const other = `# Hands\n\n${table('Mess', 'a', 'b')}\n${table('Name | Post', 'Ada | Cook', 'Bo | Cook')}^hands\n`;
    expect(outcomes(page, { 'b.md': other })).toEqual(['Cook, Cook', 'Old Ada', 'Old Bo']);
  });

  test('the small table under its row', () => {
    const page = table('d6 | Find', '1-4 | Cask (d2)', '1 | Rum', '2 | Tar', '5-6 | Oar');
    expect(outcomes(page)).toEqual(['Cask (d2)\nRum', 'Cask (d2)\nTar', 'Oar']);
  });

  test('a link stays one, unless it is unsafe or leads to a secret', () => {
    const page = table(
      'd4 | Port',
      '1 | [[b\\|Quay]]',
      '2 | [x](javascript:alert(1))',
      '3 | [[c\\|Den]]',
      '4 | [Up](#top)',
    );
    const [data] = rollersOf(page, { 'b.md': '# B', 'c.md': '---\npublish: false\n---\n# C' });
    expect(data.tables[0].parts[0].entries.map(({ results }) => results[0].pieces?.[0].href)).toEqual([
      '/b/',
      undefined,
      undefined,
      '/a/',
    ]);
  });

  test('without repeats, each row comes once', () => {
    const [data] = rollersOf(table('2d6 | Wind', '2 | a', '3-11 | b', '12 | c'));
    const rolls = [];
    for (let next; (next = roll(data, { without: entriesIn(rolls) }));) rolls.push(next);
    expect(rolls.map(rollText).sort()).toEqual(['a', 'b', 'c']);
  });
});

describe('tables of other shapes roll', () => {
  test.each([
    [table('Flotsam', 'Cork', 'Plank', 'Net'), [1, 1, 1]],
    [table('Weight | Sky', '5 | Grey', '1 | Red', '2 | Blue'), [5, 1, 2]],
    [table('Sky | Chance', 'Grey | 70%', 'Red | 30%'), [70, 30]],
    [table('2d6 | 1-2 | 3-6', '1 | a | b', '2-6 | c | d'), [2, 4, 10, 20]],
    [`${keyed('d8', '1-2;3')}\n${keyed('d8', '4-7;8')}`, [2, 1, 4, 1]],
  ])('%j', (page, expected) => {
    expect(ways(page)).toEqual(expected);
  });

  test('what things weigh is no chance', () => {
    expect(
      rollersOf(`${table('Gear | Weight', 'Rope | 3', 'Oar | 2')}\n${table('Weight | Pace', '10 | 6', '50 | 3')}`),
    ).toEqual([]);
  });

  test('"each 5 more" goes on adding', () => {
    const page = table('d4 + Luck | Pay', '1-2 | 10 gp', '3-4 | 20 gp', 'Each 5 more | +15 gp');
    expect([4, 9].map((modifier) => outcomes(page, {}, { modifier }))).toEqual([['35 gp'], ['50 gp']]);
  });

  test('one die over several tables is exported once, whole', () => {
    const book = compiled({ 'a.md': `${keyed('d8', '1-2;3')}\n${keyed('d8', '4-7;8')}` });
    const files = [...exportFiles(exportedTables(book, []), 'foundry').values()];
    expect(files.map((text) => JSON.parse(text).results.map(({ range }) => range.join('-')))).toEqual([
      ['1-2', '3-3', '4-7', '8-8'],
    ]);
  });
});

test.each([
  ['[[a#^lost]]', 'broken-anchor'],
  ['[[nowhere#^kept]]', 'broken-link'],
  ['[[a#^kept]]', undefined],
])('a reference to %s gives %s', (target, code) => {
  const book = compiled({ 'a.md': `# Sea\n\nTry \`dice: ${target}\`.\n\n${keyed('d4', '1-2;3-4')}^kept\n` });
  expect(checkRulebook(book).map((finding) => finding.code)).toEqual(code ? [code] : []);
});
