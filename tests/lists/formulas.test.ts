import { describe, expect, test } from 'vitest';
import { explanationLines } from '../../src/explain/lines.ts';
import { chances, compilePages, pageWith, rulesOf } from '../support/rules.ts';
import { enumerate } from '../support/enumerate.ts';

const body = `
Table: Omens

| d6  | Omen  | Dread |
|-----|-------|-------|
| 1–3 | Crow  | 1     |
| 4–5 | Comet | 3     |
| 6   | Bell  | 9     |

Table: Tiles

| Tile  | Pips | Colour | In bag |
|-------|------|--------|--------|
| Skull | 0    | Black  | 1      |
| Coin  | 2    | Gold   | 3      |
| Crown | 5    | Gold   | 2      |
| Lost  | 7    | Black  | 0      |

Table: Bands

| Size | Word  |
|------|-------|
| 1–5  | Small |
| 6+   | Large |
`;
const front = { tables: { omens: {}, tiles: { copies: 'In bag' }, bands: {} } };
const crew = {
  each: { name: 'text', hp: { range: '0 to 9', default: 5 }, post: { choices: ['cook', 'mate'], default: 'cook' } },
  default: [
    { name: 'Ann', hp: 2 },
    { name: 'Bo', post: 'mate' },
  ],
};
const pageOf = (steps) =>
  pageWith(typeof steps === 'string' ? { x: steps } : steps, { front, body, rule: { inputs: { crew } } });
const run = (steps, dice = []) => rulesOf(pageOf(steps)).evaluate('r', {}, { dice });
const odds = (steps) => chances(rulesOf(pageOf(steps)).odds('r', {}, 'x'));

test.each([
  ['[2, 5, 2]', [2, 5, 2]],
  ['[1 gp, 5 sp, 0]', [1, 0.5, 0]],
  ['[50%, 1%]', ['50%', '1%']],
  ['[2 to 4]', [2, 3, 4]],
  ['[4 to 2]', []],
  ['[x * 2 for x in 1 to 3]', [2, 4, 6]],
  ['[x in [3, 1, 4] where x > 2]', [3, 4]],
  ['[a + sum(a * b for b in [1, 2]) for a in [1, 10]]', [4, 40]],
  ['[[b in [1, 2] where b <= a] for a in [1, 2]]', [[1], [1, 2]]],
  ['[1, 2] + [2] + []', [1, 2, 2]],
  ['[] + [1]', [1]],
  ['[1, 2, 2, 3] - [2, 3, 3]', [1, 2]],
  ['2 in [1, 2] and 3 not in [1, 2] and 2 in 1 to 3', true],
  ['[1, 2, 2] = [2, 1, 2] and [1, 2] != [1, 2, 2]', true],
  ['sum([1/3, 1/3])', '2/3'],
  ['sum(n = 1 or n = 3 for n in [1, 2, 3])', 2],
  ['sum([]) + count([])', 0],
  ['min([3, 1]) + max([3, 1])', 4],
  ['max(n in [1] where n > 1) otherwise -1', -1],
  ['any(n > 1 for n in [1, 2]) and not all(n > 1 for n in [1, 2])', true],
  ['all(n > 1 for n in 2 to 1)', true],
  ['highest([2, 9, 4], 2)', [9, 4]],
  ['lowest([2, 9, 4], 5)', [2, 4, 9]],
  ['ranked([10, 20, 30], [1, 2, 1])', [20, 10, 30]],
  ['ranked(crew, crew.hp).name', ['Bo', 'Ann']],
  ['[tile in every(tiles) where tile.pips > 2]', ['Crown', 'Lost']],
  ['every(omens).dread', 13],
  ['["`calc: one.name` has `calc: one.hp`" for one in crew]', ['Ann has 2', 'Bo has 5']],
  ['distinct([3, 1, 3])', [3, 1]],
  [
    'sets([3, 1, 3])',
    [
      { value: 1, size: 1 },
      { value: 3, size: 2 },
    ],
  ],
  ['max(sets(["a", "b", "A"]).size)', 2],
  [
    'pairs([1, 6, 3], [2, 5])',
    [
      { first: 6, second: 5 },
      { first: 3, second: 2 },
    ],
  ],
  ['item([7, 8], 2) + (item([7, 8], 3) otherwise 100)', 108],
  ['count(["a", "A", "b"])', 2],
  ['count(one in crew)', 2],
  ['crew.hp', [2, 5]],
  ['first(one in crew where one.name = "BO").post', 'mate'],
  ['first(one in crew where one.name = "Cy").hp otherwise 0', 0],
  ['count(one in crew where one.post = mate)', 1],
  ['mate in crew.post', true],
  [
    '[one with (hp = one.hp - 1, post = mate) for one in crew where one.hp < 5]',
    [{ name: 'Ann', hp: 1, post: 'mate' }],
  ],
  ['item(crew + record(post = mate, name = "Cy"), 3)', { name: 'Cy', hp: 5, post: 'mate' }],
  ['first([record(name = "Cy")] + crew).hp', 5],
  ['(crew - first(crew)).name', ['Bo']],
  [
    '[record(a = 1, b = "x"), record(b = "y", a = 2)]',
    [
      { a: 1, b: 'x' },
      { a: 2, b: 'y' },
    ],
  ],
  ['sum(tiles([coin, crown]).pips) + count(tiles([coin, crown]).colour)', 8],
  ['highest(tiles([coin, crown]).pips, 1)', [5]],
])('%s is %j', (formula, value) => {
  expect(run(formula).values.x).toEqual(value);
});

test.each([
  ['faces(3d6)', [5, 1, 3], [1, 3, 5]],
  ['faces(4d6kh2)', [5, 1, 6, 3], [5, 6]],
  ['faces(3d6 drop highest)', [5, 1, 3], [1, 3]],
  ['faces(2d6!)', [6, 2, 3], [3, 8]],
  ['faces(0d6)', [], []],
  ['faces(2dF)', [1, -1], [-1, 1]],
  ['[d6 for n in [1, 2] where d2 = 2]', [1, 2, 4], [4]],
  ['roll(omens).omen', [4], 'Comet'],
  ['[row.omen for row in roll(omens, 3)]', [6, 1, 2], ['Crow', 'Crow', 'Bell']],
  ['[row.omen for row in draw(omens, 2)]', [2, 3, 6], ['Crow', 'Bell']],
  ['draw(tiles, 3)', [6, 5, 1], ['Skull', 'Crown', 'Crown']],
])('%s with the faces %j is %j', (formula, dice, value) => {
  expect(run(formula, dice).values.x).toEqual(value);
});

describe('odds', () => {
  const bag = [0, 2, 2, 2, 5, 5];
  const take = (from, roll) => from.splice(roll(1, from.length) - 1, 1)[0];

  test('a step that holds a list is rolled once', () => {
    expect(odds({ rolled: 'faces(3d4)', x: 'max(rolled) - min(rolled)' })).toEqual(
      enumerate((roll) => {
        const dice = [roll(1, 4), roll(1, 4), roll(1, 4)];
        return Math.max(...dice) - Math.min(...dice);
      }),
    );
  });

  test('cards are not put back', () => {
    expect(odds('draw(tiles, 3).pips')).toEqual(
      enumerate((roll) => {
        const left = [...bag];
        return take(left, roll) + take(left, roll) + take(left, roll);
      }),
    );
  });

  test('a second hand comes from what the first left', () => {
    expect(
      odds({ mine: 'draw(tiles, 2)', yours: 'draw(tiles, 1, without = mine)', x: 'mine.pips - yours.pips' }),
    ).toEqual(
      enumerate((roll) => {
        const left = [...bag];
        return take(left, roll) + take(left, roll) - take(left, roll);
      }),
    );
  });

  test('rolling on a deck puts each card back', () => {
    expect(odds('roll(tiles, 2).pips')).toEqual(enumerate((roll) => bag[roll(0, 5)] + bag[roll(0, 5)]));
  });

  test('different rows of a roll table come by their weight among those left', () => {
    // Crow and Comet: 3/6 × 2/3 + 2/6 × 3/4. Crow and Bell: 3/6 × 1/3 + 1/6 × 3/5.
    expect(odds('draw(omens, 2).dread')).toEqual({ 4: '7/12', 10: '4/15', 12: '3/20' });
  });

  test('a list can be the state of a process', () => {
    const bank = { start: { kept: '[]' }, round: { kept: 'highest(kept + [d3], 2)' }, rounds: 3 };
    expect(odds({ bank, x: 'sum(bank.kept)' })).toEqual(odds('3d3kh2'));
  });
});

test.each([
  ['max(n in [1] where n > 1)', 'the list is empty'],
  ['draw(tiles, 7)', 'has 6 cards to draw'],
  ['draw(omens, 4)', 'has 3 rows to draw'],
  ['ranked([1, 2], [1])', 'ranks 2 items by 1 number'],
  ['highest([1], -1)', 'asks for -1 items'],
  ['[1 to 5000]', 'limit of 1000 in a list'],
  ['count([count([count([c for c in 1 to 1000]) for b in 1 to 1000]) for a in 1 to 1000])', 'more work than the limit'],
])('%s is refused when it runs', (formula, words) => {
  expect(() => run(formula)).toThrow(words);
});

test('a ruleset keeps its own names where they are those of new words', () => {
  const page = pageWith(
    { for: 'sum(3).word', where: 'faces(n = first).x', x: 'where + item * 2 gp / 1 gp' },
    {
      front: {
        values: { first: 4, item: 10 },
        tables: { sum: { name: 'Bands' } },
        rules: { faces: { inputs: { n: '1 to 9' }, steps: { x: 'n + 1' } } },
      },
      body,
    },
  );
  expect(rulesOf(page).evaluate('r', {}).values).toEqual({ for: 'Small', where: 5, x: 25 });
});

test('each slip is one finding that teaches the way to write it', async () => {
  const slips = [
    'max(5d6)',
    { rolled: '5d6', x: 'count(die in rolled where die > 4)' },
    { rolled: 'faces(5d6)', x: 'rolled >= 5' },
    { rolled: 'faces(5d6)', x: 'rolled = 6' },
    { rolled: 'faces(5d6)', x: 'rolled + 2' },
    { rolled: 'faces(5d6)', x: 'count(rolled where die > 4)' },
    { rolled: 'faces(5d6)', x: 'count(die > 4 for die in rolled)' },
    { rolled: 'faces(5d6)', x: '[die for die in rolled if die > 4]' },
    { rolled: 'faces(5d6)', x: 'die + 1 for die in rolled' },
    { rolled: 'faces(5d6)', x: 'rolled[1]' },
    { rolled: 'faces(5d6)', x: 'highest(rolled)' },
    { rolled: 'faces(5d6)', x: 'any(rolled)' },
    { rolled: 'faces(5d6)', x: 'bands(rolled).word' },
    { rolled: 'faces(5d6)', x: '[1, 2] in rolled' },
    'faces(2d6 + 1)',
    'roll(2d6)',
    'roll(bands)',
    'draw(tile, 2)',
    'sum(draw(tiles, 2))',
    '"Coin" in draw(tiles, 2)',
    'd20 + crew.hp',
    'first(crew).health',
    'crew + record(hp = 1)',
    'crew + record(name = "Cy", post = captain)',
    'crew with (hp = 1)',
    '[1, 2 gp]',
    '[1, 3 to 5]',
    '[[[[[[1]]]]]]',
  ];
  const reports = slips.map((steps) => {
    const { rulebook } = compilePages(pageOf(steps));
    expect(rulebook.findings, JSON.stringify(steps)).toHaveLength(1);
    const [{ code, message, hint }] = rulebook.findings;
    return `${typeof steps === 'string' ? steps : steps.x}\n  ${code}: ${message}\n  ${hint}\n`;
  });
  await expect(reports.join('\n')).toMatchFileSnapshot('messages.txt');
});

describe('the explanation', () => {
  const lines = (steps, dice) => explanationLines(run(steps, dice).trace).map((line) => line.trim());

  test.each([
    ['4d6kh3', [2, 5, 2, 6], '4d6kh3 rolled 2, 5, (2), 6'],
    ['d20 with disadvantage', [17, 4], 'd20 with disadvantage rolled (17), 4'],
    ['2d6r1!kh1', [1, 6, 2, 5], '2d6r1!kh1 rolled (1), 6, 2, (5)'],
    ['d6ro1', [1, 1], 'd6ro1 rolled (1), 1'],
    ['2d66kl1', [4, 1, 2, 6], '2d66kl1 rolled (4), (1), 2, 6'],
    ['count(die in faces(3d6) where die >= 5)', [6, 1, 5], 'die >= 5: (1), 5, 6'],
    ['sum(highest(faces(3d6), 2))', [3, 3, 3], 'highest(faces(3d6), 2): 3, 3, (3)'],
    ['count(one in crew where d6 > one.hp)', [3, 3], '(Bo: 3 > 5)'],
  ])('of %s marks what counted', (formula, dice, line) => {
    expect(lines(formula, dice)).toContain(line);
  });

  test.each([
    ['faces(5d6)', [1, 2], 3],
    ['roll(omens, 4)', [1], 3],
    ['faces(5d6!)', [1], 1],
  ])('%s asks for the rest of its handful at once', (formula, dice, count) => {
    expect(() => run(formula, dice)).toThrow(expect.objectContaining({ die: expect.objectContaining({ count }) }));
  });
});
