import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillIn, readInputs } from '../../src/evaluate/inputs.ts';
import { Program } from '../../src/evaluate/program.ts';
import { writeValue } from '../../src/evaluate/types/all.ts';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

const inputs = {
  cap: { range: '1 to 5000', default: 2000 },
  hold: {
    rows: '0 to 3',
    each: {
      goods: { type: 'text', formerly: 'what' },
      bought: '0 to cap',
      left: { range: '0 to bought', default: 'bought' },
      marks: { choices: ['wet', 'stolen'], many: 'yes' },
      price: { range: '0 gp or more', default: '5 sp' },
    },
  },
  banked: { each: '1 to 2000' },
};
const page = pageWith({ x: 'hold', y: 'banked' }, { rule: { inputs } });
const rules = rulesOf(page);
const program = new Program(compilePages(page).ruleset.complete);
const rum = { goods: 'Rum', bought: 4, left: 4, marks: [], price: 0.5 };

test.each([
  [undefined, []],
  ['', []],
  ['none', []],
  [[{ goods: 'Rum', bought: 4 }], [rum]],
  [[{ what: 'Rum', bought: '4', left: null }], [rum]],
  ['[{"goods": "Rum", "bought": 4}]', [rum]],
  ['Rum, 4', [rum]],
  ['Rum,4;', [rum]],
  ['bought=4, goods=Rum', [rum]],
  ['Rum, 4, , , 2 gp', [{ ...rum, price: 2 }]],
  ['Rum, 4\nRum, 4, left: 1', [rum, { ...rum, left: 1 }]],
  ['"Rum; dark, ""old""", 4, marks: "wet, stolen"', [{ ...rum, goods: 'Rum; dark, "old"', marks: ['stolen', 'wet'] }]],
  [
    '6" nails, 4; 2" nails, 4',
    [
      { ...rum, goods: '6" nails' },
      { ...rum, goods: '2" nails' },
    ],
  ],
  ['Rum, bought: 1,200', [{ ...rum, bought: 1200, left: 1200 }]],
])('rows given as %j', (hold, rows) => {
  expect(rules.evaluate('r', { hold }).values.x).toEqual(rows);
});

test.each([
  ['4, 2; 6', [4, 2, 6]],
  ['1,200, 3', [1200, 3]],
  [
    [4, '2'],
    [4, 2],
  ],
])('numbers given as %j', (banked, numbers) => {
  expect(rules.evaluate('r', { banked }).values.y).toEqual(numbers);
});

test.each([
  [{ hold: 'Rum' }, 'In row 1 of "hold", "bought" needs a value.'],
  [{ hold: 'Rum, 4; Tea, 2, 3' }, 'In row 2 of "hold", "left" cannot be 3.'],
  [{ hold: 'Rum, 4', cap: 3 }, '"bought" cannot be 4'],
  [{ hold: 'a, 1; b, 1; c, 1; d, 1' }, '"hold" cannot have 4 rows.'],
  [{ hold: 'Rum, bougth: 4' }, 'no field called "bougth"'],
  [{ hold: 'Rum, goods: Tea' }, '"goods" is given twice'],
  [{ hold: 'Rum, 1, 1, wet, 1 gp, 9' }, 'has 6 values'],
  [{ hold: 'Rum,1,100' }, 'could be one value or several'],
  [{ banked: '1,200' }, 'could be one value or several'],
  [{ banked: '0' }, 'In row 1 of "banked"'],
  [{ hold: '[{' }, 'must be a list'],
  [{ hold: { goods: 'Rum' } }, 'must be a list'],
  [{ hold: [7] }, 'must be an object'],
  [{ banked: new Array(1001).fill(1) }, 'limit of 1000'],
])('%j is refused', (given, words) => {
  expect(() => rules.evaluate('r', given)).toThrow(words);
});

test('a form learns of each cell, and one that reads a faulty cell waits', () => {
  const { fields } = fillIn(program, program.rule('r'), { hold: [{ goods: 'Rum', bought: 'lots' }, rum] });
  expect(fields[1].rows.map((row) => row.slice(1, 3).map(({ problem, max }) => problem?.code ?? max))).toEqual([
    ['bad-input', undefined],
    [2000, 4],
  ]);
});

test('whatever rows hold, their text reads back the same', async () => {
  const rule = program.rule('r');
  const goods = fc.string({ unit: fc.constantFrom(...'a1,;:="[ \n') }).map((text) => text.trim());
  const row = fc.record({ goods, bought: fc.integer({ min: 0, max: 2000 }), marks: fc.subarray(['wet', 'stolen']) });
  const banked = fc.array(fc.integer({ min: 1, max: 2000 }), { maxLength: 3 });
  await fc.assert(
    fc.property(fc.record({ hold: fc.array(row, { maxLength: 3 }), banked }), (given) => {
      const values = readInputs(program, rule, given);
      const texts = rule.inputs.map(({ name, type }, at) => [name, writeValue(values[at], type, program.notation)]);
      expect(readInputs(program, rule, Object.fromEntries(texts))).toEqual(values);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a rule that is called holds each row to its own ranges', () => {
  const party = (top) => ({ each: { hp: `0 to ${top}`, share: { range: '0% to 100%', default: '100%' } } });
  const front = {
    rules: { total: { inputs: { party: party(5) }, steps: { all: 'sum(party.hp) * min(party.share)' } } },
  };
  const calling = rulesOf(
    pageWith({ x: 'total(party = party).all' }, { front, rule: { inputs: { party: party(9) } } }),
  );
  expect(calling.evaluate('r', { party: '2; 5' }).values.x).toBe(7);
  expect(() => calling.evaluate('r', { party: '2; 6' })).toThrow('row 2 of "party", "hp" cannot be 6');
});

test('examples give rows and claim lists, in any order', () => {
  const given = {
    hold: [
      { goods: 'Rum', bought: 4 },
      { goods: 'Tea', bought: 4 },
    ],
    banked: [3, 1],
  };
  const stale = (claims) =>
    compilePages(pageWith({ x: 'hold', y: 'banked' }, { rule: { inputs, examples: [{ given, expect: claims }] } }))
      .check()
      .filter(({ severity }) => severity === 'error')
      .map(({ code }) => code);
  expect(stale({ x: [{ left: 4 }, { goods: 'Rum' }], y: [1, 3] })).toEqual([]);
  expect(stale({ x: [{ goods: 'Rum' }, { goods: 'Rum' }] })).toEqual(['stale-example']);
  expect(stale({ y: [3] })).toEqual(['stale-example']);
});

test.each([
  [{ each: { a: '1 to 3' }, range: '1 to 4' }, 'A list has no "range"'],
  [{ rows: '1 to 4' }, 'Only a list has "rows"'],
  [{ each: { a: { each: '1 to 3' } } }, 'A field of a row cannot have this'],
  [{ each: { a: '1 to 3' }, default: [{ b: 1 }] }, 'no field called "b"'],
  [{ each: { a: '1 to d6' } }, 'cannot roll dice'],
])('the input %j is refused', (list, words) => {
  const { findings } = compilePages(pageWith({ x: 'count(list)' }, { rule: { inputs: { list } } })).rulebook;
  expect(findings).toMatchObject([{ message: expect.stringContaining(words) }]);
});
