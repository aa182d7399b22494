import { h } from 'hastscript';
import { expect, test } from 'vitest';
import { nextRoller, rollOn } from '../../site/dice/roll-table.ts';
import { checkRulebook, reviewRulebook } from '../../src/checks/all.ts';
import { roller } from '../../src/compile/roller.ts';
import { rollTablesOf } from '../../src/emit/roll-tables/roll-tables.ts';
import { rollAt, waysToRoll } from '../../src/emit/roll-tables/roll-ways.ts';
import { childElements, textOf } from '../../src/render/elements.ts';
import { markDice } from '../../src/render/prose/dice.ts';
import { renderSite } from '../../src/render/render-site.ts';
import type { RollerData } from '../../src/render/roll-tables/roller-data.ts';
import { rollTablePages } from './rulebook.ts';
import { compiled } from './support.ts';

function tablesOf(files: Record<string, string>) {
  const book = compiled(files);
  return rollTablesOf(book, checkRulebook(book));
}

function waysOf(files: Record<string, string>) {
  const lines = tablesOf(files).flatMap(({ markdown, parts }) =>
    parts.flatMap(({ dice, entries, modifier }) =>
      dice.map((die) => {
        const ways = entries.map(({ intervals }) => waysToRoll(die, intervals));
        return `${markdown.title} ${die.formula}${modifier === undefined ? '' : '+?'}: ${ways.join(' ')}`;
      }),
    ),
  );
  return lines;
}

test('declared and plain tables are rolled alike, and a faulty one is not', () => {
  expect(waysOf(rollTablePages)).toEqual([
    'Search d20+?: 12 7 1',
    'Quay 2d6: 15 6 15',
    'Weather d6: 3 3',
    'Gangs d4: 4 0',
    'Gangs d6: 4 2',
    'Strangers d4: 1 1 1 1',
  ]);
});

test.each([
  ['highest', ['2+', '7+', '11+'], '15 18 3'],
  ['first', ['7', '2–8', 'any'], '6 20 10'],
])('a declared table with match %s is rolled as a formula would read it', (match, keys, ways) => {
  const rows = keys.map((key) => `| ${key} | x |`).join('\n');
  const head = `---\nruleset: { title: T }\ntables:\n  luck:\n    keys: { Score: 2d6 }\n    match: ${match}\n---\n`;
  expect(waysOf({ 'index.md': `${head}## Luck\n\n| Score | Is |\n|---|---|\n${rows}\n` })).toEqual([
    `Luck 2d6: ${ways}`,
  ]);
});

test.each([
  ['a choice', '[Reef, Deep]', ['Reef', 'Deep'], ['Reef: 1 1 4', 'Deep: 1 3 2']],
  ['a number', '1 to 9', ['1–4', '5–9'], ['Waters 1 to 4: 1 1 4', 'Waters 5 to 9: 1 3 2']],
])('a table keyed by %s and a roll is rolled for each case', (_, domain, [one, other], expected) => {
  const head = `---\nruleset: { title: T }\ntables:\n  catch:\n    keys:\n      Waters: ${domain}\n      Roll: d6\n---\n`;
  const rows = [
    'any | 1 | Boot',
    `${one} | 2 | Eel`,
    `${one} | 3–6 | Crab`,
    `${other} | 2–4 | Cod`,
    `${other} | 5–6 | Shark`,
  ];
  const [table] = tablesOf({ 'index.md': `${head}## Catch\n\nWaters | Roll | Fish\n|-|-|-|\n${rows.join('\n')}\n` });
  const ways = table!.parts.map(
    ({ label, dice, entries }) =>
      `${label}: ${entries.map(({ intervals }) => waysToRoll(dice[0], intervals)).join(' ')}`,
  );
  expect(ways).toEqual(expected);
  expect(table!.parts[1]!.entries.flatMap(({ results }) => results.map(({ text }) => text))).toEqual([
    'Boot',
    'Cod',
    'Shark',
  ]);
});

test('a table asks for the modifier that its rules add, and ends where they clamp it', () => {
  const rule =
    'rules:\n  try:\n    inputs: { bonus: { range: -9 to 9 } }\n    steps:\n      total: clamp(d6 + bonus, 1, 6)\n      got: luck(total).is\n';
  const head = `---\nruleset: { title: T }\ntables:\n  luck:\n    keys: { d6: 1 to 6 }\n${rule}---\n`;
  const [table] = tablesOf({ 'index.md': `${head}## Luck\n\n| d6 | Is |\n|---|---|\n| 1–4 | a |\n| 5–6 | b |\n` });
  const { dice, entries, modifier } = table!.parts[0]!;
  expect(modifier).toBe('');
  expect([3, -9].map((bonus) => entries.map(({ intervals }) => waysToRoll(dice[0], intervals, bonus)))).toEqual([
    [1, 5],
    [6, 0],
  ]);
});

test('a table whose gap was accepted is still not rolled', () => {
  const rollers = (last: string) => {
    const book = compiled({
      'a.md': `## Loot\n\n<!-- sealawyer-accept gap: as printed -->\n\n| d4 | Loot |\n|-|-|\n| 1–2 | Rope |\n| ${last} | Rum |\n`,
    });
    return renderSite(book, reviewRulebook(book)).embeds.length;
  };
  expect([rollers('3–4'), rollers('4')]).toEqual([1, 0]);
});

test('an unpublished table and a table of levels are not rolled', () => {
  const table = (key: string) => `| ${key} | Is |\n|---|---|\n| 1–2 | a |\n| 3–4 | b |\n`;
  expect(waysOf({ 'a.md': `---\npublish: no\n---\n${table('d4')}`, 'b.md': table('Level') })).toEqual([]);
});

test('the ways of a die are its rolls, one for one', () => {
  const [table] = tablesOf({ 'a.md': '| 3d6 | Is |\n|---|---|\n| 3–9 | a |\n| 10–18 | b |\n' });
  const die = table!.parts[0]!.dice[0];
  const sums = Array.from(
    { length: 216 },
    (_, roll) => 3 + (roll % 6) + (Math.floor(roll / 6) % 6) + Math.floor(roll / 36),
  );
  expect(sums.map((_, way) => rollAt(die, way))).toEqual(sums.toSorted((a, b) => a - b));
  expect(waysToRoll(die, [{ min: 10, max: 18 }], 2)).toBe(sums.filter((sum) => sum + 2 >= 10 && sum + 2 <= 18).length);
});

test('tables that point to each other in a ring stop rolling', () => {
  const table = (title: string, other: string) =>
    `## ${title}\n\n| d4 | Is |\n|---|---|\n| 1–2 | Roll on ${other} |\n| 3–4 | [More](#${other}) |\n\n`;
  const { embeds } = renderSite(compiled({ 'a.md': table('ebb', 'flow') + table('flow', 'ebb') }));
  const data = JSON.parse(embeds[0]!.json) as RollerData;
  const part = data.tables[0]!.parts[0]!;
  let rolls = 0;
  for (let roll = rollOn(data, { part, die: part.dice[0], modifier: 0 }); ; roll = roll.onward[0]!.roll) {
    rolls++;
    if (!roll.onward[0]!.roll) break;
  }
  expect(rolls).toBe(30);
});

test('a very long table is linked, and not copied into each table that rolls on to it', () => {
  const table = (title: string, result: string) =>
    `## ${title}\n\n| d4 | Is |\n|-|-|\n| 1–2 | ${result} |\n| 3–4 | b |\n\n`;
  const page = table('First', 'Roll on Short, then on Long') + table('Short', 'a') + table('Long', 'a'.repeat(60_000));
  const [first, , long] = renderSite(compiled({ 'a.md': page })).embeds.map(({ json }) => JSON.parse(json).tables);
  expect(first.map(({ title, parts }) => `${title} ${parts.length}`)).toEqual(['First 1', 'Short 1', 'Long 0']);
  expect(long[0].parts).toHaveLength(1);
});

test.each([
  ['Take 2d6 + 3, or 1d4−1.', ['2d6 + 3', '1d4−1']],
  ['2D6 × 10 gp, 3d6x10, d% and 4d6kh3', ['2D6 × 10', '3d6x10', 'd%', '4d6kh3']],
  ['d4 × 1,000 and 4dF and 1d6+1d4-2', ['d4 × 1,000', '4dF', '1d6+1d4-2']],
  ['1d8 + 1/2 your level, d10 + 10%, d20 + bonus', ['1d8', 'd10', 'd20']],
  ['2d6*10 gp, 1d6/2 hours, d8 ÷ 2 and 2d6 – 2 damage', ['2d6*10', '1d6/2', 'd8 ÷ 2', '2d6 – 2']],
  ['3d6! + 1, 4d6r1k3 and 5d10cs>=7. Roll 2d6! Then run.', ['3d6! + 1', '4d6r1k3', '5d10cs>=7', '2d6']],
  ['d6 – 1–3 goblins; d4 – 1: rain; d4–d12; 1d8/1d10; 1d6/day', ['d6', 'd4', 'd4', 'd12', '1d8', '1d6']],
  ['3d printing, add6, d0, 2d6s, PDF', []],
])('in "%s" the dice are %j', (text, dice) => {
  const paragraph = h('p', text);
  markDice(paragraph);
  expect(childElements(paragraph).map(textOf)).toEqual(dice);
  expect(textOf(paragraph)).toBe(text);
  for (const formula of dice) expect(roller(formula)(), formula).toBeTypeOf('number');
});

test('a deck on the site gives each of its cards once', () => {
  const table = '| Card | Copies |\n|-|-|\n| Land | 3 |\n| Spell | 2 |\n';
  const book = compiled({
    'index.md': `---\nruleset: { title: T }\ntables: { cards: { copies: Copies } }\n---\n## Cards\n\n${table}`,
  });
  const [{ json, html }] = renderSite(book, { base: '/' }).embeds;
  expect(html).toMatch(/>Draw<.*data-chance="60%".*data-chance="40%"/s);
  const data = JSON.parse(json) as RollerData;
  const [part] = data.tables[0].parts;
  const rolls = [];
  for (let next; (next = nextRoller(data, { part, die: part.dice[0], modifier: 0 }, rolls));) rolls.push(next());
  expect(rolls.map(({ results }) => results[0].text).sort()).toEqual(['Land', 'Land', 'Land', 'Spell', 'Spell']);
});

test('a list of 66 things is rolled with one die', () => {
  const rows = Array.from({ length: 66 }, (_, at) => `| Thing ${'i'.repeat(at + 1)} |\n`).join('');
  expect(waysOf({ 'a.md': `## Things\n\n| Thing |\n|-|\n${rows}` })).toEqual([`Things d(66):${' 1'.repeat(66)}`]);
});
