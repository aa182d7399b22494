// Rules that could compile and still mean something else.
import { expect, test } from 'vitest';
import { compile, page, table } from '../overlay/support.ts';

const ruleset = (front, body = '') =>
  compile({ 'a/index.md': page({ ruleset: { units: { gp: 1 } }, ...front }, body) });
const resultOf = (book) => book.rules('a').evaluate('r', {}).values.result;

test.each([
  ['home', 'Port Royal'],
  ['captain', 'Anne'],
  ['ports(captain).port', 'Nassau'],
  ['if captain = "Anne" then "Here" else "There"', 'Here'],
  ['Home', 'Home'],
  ['port', 'port'],
  ['Tortuga (the old town)', 'Tortuga (the old town)'],
])('the default of a free name, %s, is %s', (written, meant) => {
  const inputs = { captain: { choices: ['Anne'], default: 'Anne' }, port: { type: 'text', default: written } };
  const book = ruleset(
    { values: { home: 'Port Royal' }, tables: { ports: {} }, rules: { r: { inputs, steps: { result: 'port' } } } },
    table('Ports', 'Captain | Port', 'Anne | Nassau'),
  );
  expect([book.errors, resultOf(book)]).toEqual([[], meant]);
});

const calling = (call) => {
  const inputs = { tens: { default: 1, formerly: ['ones', 'old'] }, ones: { default: 2 } };
  return ruleset({
    rules: { s: { inputs, steps: { sum: 'tens * 10 + ones' } }, r: { steps: { result: `${call}.sum` } } },
  });
};

test("in a call, an input's own name comes before another's old one", () => {
  expect(resultOf(calling('s(ones = 5)'))).toBe(15);
});

test('an input cannot be given under both its names', () => {
  expect(calling('s(tens = 3, old = 4)').errors).toMatchObject([{ code: 'bad-call' }]);
});

test('a state that starts as 0 and is handed a count no longer fits every unit', () => {
  const counting = { start: { now: 0, last: 0 }, round: { last: 'now', now: 'now + 1' }, rounds: 3 };
  const book = ruleset({ rules: { r: { steps: { counting, result: 'counting.last + 5 gp' } } } });
  expect(book.errors).toMatchObject([{ code: 'mixed-units' }]);
});

test('1.5% and 15% are different cells to find a row by', () => {
  const book = ruleset(
    { tables: { taxes: {} }, rules: { r: { steps: { result: 'taxes(rate = 15%).port' } } } },
    table('Taxes', 'Port | Rate', 'Nassau | 1.5%', 'Havana | 15%'),
  );
  expect(resultOf(book)).toBe('Havana');
});
